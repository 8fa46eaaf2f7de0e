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

/** A figure, with a line that says what to try. */
export function Figure({ hint, children }: { hint: ReactNode; children: ReactNode }) {
  return (
    <figure className="stack">
      {children}
      <figcaption>{hint}</figcaption>
    </figure>
  );
}

export const toggle = (life: Life, cell: Cell) => life.set([cell], life.world.get(...cell) ? 0 : 1);

/** A board on which a click or Space toggles a cell. Unlike a brush, it leaves a finger free to scroll. */
export function TouchableBoard(props: LifeBoardProps & { life: Life }) {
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

/** A row of buttons, of which one is pressed. */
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
