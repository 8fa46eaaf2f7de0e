import { RADIUS } from "../view/theme.js";

const STYLE = {
  display: "block",
  margin: "0.5em 0",
  padding: "0.6em 0.9em",
  border: "1px solid var(--life-error, #e5484d)",
  borderRadius: RADIUS,
  overflowWrap: "anywhere",
} as const;

export function ErrorMessage({ children }: { children: string }) {
  return (
    <span role="alert" style={STYLE}>
      {children}
    </span>
  );
}
