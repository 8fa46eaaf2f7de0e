import type { AriaAttributes } from "react";

/** The attributes that name or describe an element. They work only on an element with a role. */
export type Naming = Pick<AriaAttributes, "aria-label" | "aria-labelledby" | "aria-describedby">;

/**
 * Splits a component's attributes into the ARIA naming, which goes to the inner element that has a
 * role, and the rest, which go to the root. If the app gives the root a `role`, then
 * `aria-labelledby` and `aria-describedby` stay on the root.
 */
export function splitNaming<Attributes extends Naming & { role?: string }>(
  attributes: Attributes,
  defaultLabel: string,
): [naming: Naming, rest: Omit<Attributes, keyof Naming>] {
  const {
    "aria-label": label,
    "aria-labelledby": labelledBy,
    "aria-describedby": describedBy,
    ...rest
  } = attributes;
  const name = { "aria-label": label ?? defaultLabel };
  const references = { "aria-labelledby": labelledBy, "aria-describedby": describedBy };
  return attributes.role ? [name, { ...rest, ...references }] : [{ ...name, ...references }, rest];
}

/** Splits props into those with the given names, and the rest. */
export function splitProps<Props extends object, Name extends keyof Props>(
  props: Props,
  names: readonly Name[],
): [picked: Pick<Props, Name>, rest: Omit<Props, Name>] {
  const [picked, rest] = [{} as Props, {} as Props];
  for (const name of names) picked[name] = props[name];
  // Deleting keys from a copy would make every later read and spread of it slow.
  for (const name in props) if (!Object.hasOwn(picked, name)) rest[name] = props[name];
  return [picked, rest];
}
