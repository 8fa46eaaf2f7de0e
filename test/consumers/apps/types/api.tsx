// Type tests of the public API. A line after `@ts-expect-error` must not compile.
import { useReducer, useRef, useState } from "react";
import {
  createLifeState,
  GenerationCounter,
  LifeBackground,
  LifeFigure,
  lifeReducer,
  PatternPicker,
  useLife,
  type LifeAction,
  type LifeState,
} from "react-lifeboard";
import { createWorld, type PatternName } from "react-lifeboard/core";
import { library } from "react-lifeboard/patterns";

type Equals<A, B> = [A, B] extends [B, A] ? true : false;

export const hasDocumentedState: Equals<keyof LifeState, "world" | "running" | "speed" | "error"> =
  true;

/** Every action is named after a method of `useLife`. */
export const hasDocumentedActions: Equals<
  Exclude<LifeAction["type"], keyof ReturnType<typeof useLife>>,
  never
> = true;

export function useOwnReducer() {
  const [state, dispatch] = useReducer(lifeReducer, { pattern: "blinker" }, createLifeState);
  dispatch({ type: "step" });
  dispatch({ type: "back", generations: 2 });
  dispatch({ type: "set", cells: [[1, 2]], state: 1, merge: true });
  dispatch({ type: "load", options: { pattern: "glider", startAt: 4 } });
  dispatch({ type: "configure", options: { rule: "HighLife" } });
  // @ts-expect-error Only the library sends this action.
  dispatch({ type: "countViewer", change: 1 });
  // @ts-expect-error A load has no other fields.
  dispatch({ type: "load", options: {}, fromProps: true });
  // @ts-expect-error `configure` keeps the cells.
  dispatch({ type: "configure", options: { pattern: "glider" } });
  // @ts-expect-error The history is private.
  void state.checkpoints;
  return state.world.population;
}

export function Pickers() {
  const [builtIn, setBuiltIn] = useState<PatternName>("glider");
  const [any, setAny] = useState<string>("glider");
  const ref = useRef<HTMLDivElement>(null);
  return (
    <>
      <PatternPicker value={builtIn} onChange={setBuiltIn} ref={ref} />
      <PatternPicker value={any} onChange={setAny} />
      <PatternPicker patterns={["glider", "pulsar"]} onChange={setBuiltIn} />
      <PatternPicker patterns={["glider", { name: "Mine", pattern: "3o!" }]} onChange={setAny} />
      <PatternPicker patterns={["glider", ...library]} onChange={setAny} />
      {/* @ts-expect-error "Mine" is not a built-in name. */}
      <PatternPicker patterns={[{ name: "Mine", pattern: "3o!" }]} onChange={setBuiltIn} />
    </>
  );
}

export function Others() {
  const life = useLife({ pattern: createWorld({ pattern: "glider" }) });
  // @ts-expect-error Only components use this member.
  void life.addViewer;
  // @ts-expect-error A world's storage is private.
  void life.world.setup;
  return (
    <>
      <button onClick={life.step}>Step</button>
      <LifeFigure pattern="glider" animate={8} pauseButton={false} />
      <LifeBackground seed="acme" pauseButton="top-left" />
      {/* @ts-expect-error A figure is always SVG. */}
      <LifeFigure renderer="canvas" />
      {/* @ts-expect-error A counter needs a life or a generation. */}
      <GenerationCounter />
    </>
  );
}
