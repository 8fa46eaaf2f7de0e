"use client";
import { describePattern } from "../../core/words/describe-pattern.js";
import type { DescriptionLabels } from "../../core/words/labels.js";
import { useCensus } from "../hooks/use-census.js";
import { useBoard } from "../interaction/use-board.js";

/** The texts of `Description`. Pass any of them in its `labels` prop. */
export interface DescriptionChildLabels extends DescriptionLabels {
  /** Returns the board's text alternative, given a list such as "4 blinkers, 1 glider". */
  board(objects: string): string;
}

/** The props of {@link Description}. */
export interface DescriptionProps {
  /**
   * Replaces any of the texts that the description is built from, for example to translate them.
   */
  labels?: Partial<DescriptionChildLabels>;
}

const CENSUS_PAUSE_MS = 1000;

/**
 * Makes a board's text alternative list the objects on the board, as in "Game of Life: 4 blinkers,
 * 1 glider". Use it as a child of `LifeBoard`. It draws nothing. While the game plays, the text is
 * updated about once a second.
 *
 * @example <LifeBoard pattern="r-pentomino"><Description /></LifeBoard>
 */
export function Description({ labels }: DescriptionProps): null {
  const { world } = useBoard();
  const census = useCensus(world, CENSUS_PAUSE_MS);
  const objects =
    census && !census.error && describePattern(census.entries, { rule: world.rule, labels });
  useBoard(
    objects ? { description: labels?.board?.(objects) ?? `Game of Life: ${objects}` } : undefined,
  );
  return null;
}
