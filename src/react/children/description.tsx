"use client";
import { describePattern } from "../../core/words/describe-pattern.js";
import type { DescriptionLabels } from "../../core/words/labels.js";
import { useCensus } from "../hooks/use-census.js";
import { useBoard } from "../interaction/use-board.js";

/** The words of `Description`. */
export interface DescriptionChildLabels extends DescriptionLabels {
  /** The text alternative, given the objects in words. */
  board(objects: string): string;
}

/** The props of {@link Description}. */
export interface DescriptionProps {
  /** Replaces any of the words. */
  labels?: Partial<DescriptionChildLabels>;
}

const PAUSE = 1000;

/**
 * Makes a board's text alternative say what is on it: "Game of Life: 4 blinkers, 1 glider". While
 * the game plays, that is renewed about once a second.
 *
 * @example <LifeBoard pattern="r-pentomino"><Description /></LifeBoard>
 */
export function Description({ labels }: DescriptionProps): null {
  const { world } = useBoard();
  const census = useCensus(world, PAUSE);
  const objects =
    census && !census.error && describePattern(census.entries, { rule: world.rule, labels });
  useBoard(
    objects ? { description: labels?.board?.(objects) ?? `Game of Life: ${objects}` } : undefined,
  );
  return null;
}
