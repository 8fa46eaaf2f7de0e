import { fail, quote } from "../errors.js";
import type { Board, Edges } from "./board.js";
import { checkRuleLength } from "./limits.js";

const EDGES_BY_LETTER: Record<string, Edges> = {
  P: "dead",
  T: "torus",
  K: "klein",
  C: "cross-surface",
  S: "sphere",
};

const SUFFIX = /^([PTKCS])(\d+)(\*?)([+-]\d+)?(?:,(\d+)(\*?)([+-]\d+)?)?$/;

/**
 * Returns the board that a rule such as "B3/S23:T30,20" names, or `undefined` if it has no suffix.
 */
export function parseSuffix(rule: string): Partial<Board> | undefined {
  const colon = rule.indexOf(":");
  if (colon < 0) return;
  checkRuleLength(rule);
  const suffix = rule.slice(colon + 1).replace(/\s/g, "");
  const failOnSuffix = (reason: string) =>
    fail("invalid-rule", `The grid ${quote(suffix)} ${reason}.`);
  const [, letter, across, topTwist, topShift = 0, down = across, sideTwist, sideShift = 0] =
    SUFFIX.exec(suffix.toUpperCase()) ??
    failOnSuffix("should look like T30,20, with P, T, K, C or S");
  const [width, height] = [Number(across), Number(down)];
  const edges = EDGES_BY_LETTER[letter!];
  if (!width || !height) {
    if (!/^[PT][\d,]+$/i.test(suffix))
      failOnSuffix("has a side of 0, which means infinite. Use P or T, with no shift");
    if (!width && !height) return { edges: "infinite" };
    return {
      edges: edges === "torus" ? "tube" : "corridor",
      sideways: !height,
      ...(height ? { height } : { width }),
    };
  }
  if (edges === "sphere" && width !== height) failOnSuffix("is a sphere, which must be square");
  const sideways = edges === "klein" ? !topTwist : +sideShift !== 0;
  const [shift, strayShift] = sideways ? [+sideShift, +topShift] : [+topShift, +sideShift];
  const valid =
    edges === "klein"
      ? !(topTwist && sideTwist)
      : !topTwist && !sideTwist && (!shift || edges === "torus");
  if (!valid || strayShift)
    failOnSuffix("is impossible. T can shift one side, and K can twist and shift one side");
  if (edges !== "klein") return { edges, width, height, shift, sideways };
  // As in Golly, any shift counts as 1. It counts as 0 if the side is odd, or if the shift is a
  // multiple of the side.
  const side = sideways ? height : width;
  return { edges, width, height, shift: side % 2 === 0 && shift % side ? 1 : 0, sideways };
}

/** Returns Golly's suffix for a board, including the colon, or "" if Golly has no such board. */
export function formatSuffix({ edges, width, height, shift, sideways }: Board): string {
  if (edges === "tube" || edges === "corridor")
    return `:${edges === "tube" ? "T" : "P"}${sideways ? `${width},0` : `0,${height}`}`;
  const letter = Object.keys(EDGES_BY_LETTER).find((key) => EDGES_BY_LETTER[key] === edges);
  if (!letter) return "";
  if (edges === "sphere") return `:S${width}`;
  const mark = (edges === "klein" ? "*" : "") + (shift > 0 ? `+${shift}` : shift || "");
  return `:${letter}${width}${sideways ? "" : mark},${height}${sideways ? mark : ""}`;
}
