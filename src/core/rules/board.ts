export const EDGES = [
  "torus",
  "dead",
  "alive",
  "bounce",
  "margin",
  "infinite",
  "sphere",
  "klein",
  "cross-surface",
] as const;

/** What lies beyond the board. Later releases may add more. */
export type Edges = (typeof EDGES)[number];

/** The space that a world lives in. On `infinite`, the size is that of the window. */
export interface Board {
  readonly edges: Edges;
  readonly width: number;
  readonly height: number;
  /** The depth of the hidden band; 0 unless the edges are `margin`. */
  readonly margin: number;
  /** How far a torus or Klein bottle is shifted where its edges join. */
  readonly shift: number;
  /** Whether the shift or twist is on the left and right edges, not the top and bottom. */
  readonly sideways: boolean;
}

export const sameBoard = (a: Board, b: Board) =>
  (Object.keys(a) as (keyof Board)[]).every((key) => a[key] === b[key]);
