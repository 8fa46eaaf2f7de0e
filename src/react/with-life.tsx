import { forwardRef, type ComponentType } from "react";
import { BadLife } from "./bad-life.js";
import type { Life } from "./use-life.js";

/**
 * Wraps a component, so that a `life` prop which is not from `useLife` shows an error instead of
 * unmounting the app.
 */
export function withLife<Component>(
  need: "required" | "optional",
  component: Component,
): Component {
  const Inner = component as ComponentType<{ ref: unknown }>;
  return forwardRef(function CheckLife(props: { life?: Life }, ref) {
    const isValid = props.life ? props.life.origin : need === "optional";
    return isValid ? <Inner {...props} ref={ref} /> : <BadLife {...props} />;
  }) as Component;
}
