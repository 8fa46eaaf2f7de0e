import type { ReactNode } from "react";
import {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeTimeline,
  type Life,
  type LifeBoardProps,
} from "react-lifeboard";
import type { Cell } from "react-lifeboard/core";

export function Figure({ hint, children }: { hint: ReactNode; children: ReactNode }) {
  return (
    <figure className="stack">
      {children}
      <figcaption>{hint}</figcaption>
    </figure>
  );
}

export const toggle = (life: Life, cell: Cell) => life.set([cell], life.world.get(...cell) ? 0 : 1);

/**
 * A board on which a click or Space toggles a cell. Unlike `Brush`, it never blocks scrolling by
 * touch.
 */
export function ClickableBoard(props: LifeBoardProps & { life: Life }) {
  return (
    <LifeBoard cellShape="rounded" onCellClick={(cell) => toggle(props.life, cell)} {...props} />
  );
}

export function Controls({ life, timeline }: { life: Life; timeline?: boolean | number }) {
  return (
    <div className="row spread">
      <LifeControls life={life} controls={["play", "step", "reset"]} />
      {timeline ? (
        <LifeTimeline
          life={life}
          max={timeline === true ? undefined : timeline}
          style={{ flex: "1 1 120px" }}
        />
      ) : (
        <GenerationCounter life={life} />
      )}
    </div>
  );
}

interface ChoiceProps<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  onChoose(option: NoInfer<Option>): void;
}

export function Choice<Option extends { title: string }>({
  label,
  options,
  chosen,
  onChoose,
}: ChoiceProps<Option>) {
  return (
    <div role="group" aria-label={label} className="choice">
      {options.map((option) => (
        <button
          key={option.title}
          className="field"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {option.title}
        </button>
      ))}
    </div>
  );
}
