import type { Rect } from "../../core/rect.js";
import type { Subject } from "./survey.js";

/** Divides the picture among one to four roles, which keep their order from left to right and down. */
export function layOutPanes<Role extends { subject: Subject }>(
  roles: readonly Role[],
  { width, height }: Rect,
): (Role & { frame: Rect })[] {
  const along = (axis: 0 | 1, some: readonly Role[]) =>
    [...some].sort((a, b) => a.subject.middle[axis] - b.subject.middle[axis]);
  const gutter = width / 64;
  const share = (size: number, index: number, count: number) => {
    const part = (size + gutter) / count;
    return [index * part, part - gutter] as const;
  };

  const sorted = along(0, roles);
  const gapBefore = (index: number) =>
    sorted[index]!.subject.middle[0] - sorted[index - 1]!.subject.middle[0];
  // Of three, the two that are nearer across share a column.
  const half = roles.length === 3 && gapBefore(2) > gapBefore(1) ? 2 : roles.length >> 1;
  const columns = half ? [sorted.slice(0, half), sorted.slice(half)] : [sorted];
  return columns.flatMap((column, across) =>
    along(1, column).map((role, down) => {
      const [x, paneWidth] = half ? share(width, across, 2) : [0, width];
      const [y, paneHeight] = column.length > 1 ? share(height, down, 2) : [0, height];
      return { ...role, frame: { x, y, width: paneWidth, height: paneHeight } };
    }),
  );
}
