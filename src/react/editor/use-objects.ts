import { useEffect, useState } from "react";
import type { LifeError } from "../../core/errors.js";
import type { CensusEntry } from "../../core/objects/census.js";
import type { World } from "../../core/world/world.js";
import { useCensus } from "../hooks/use-census.js";
import { useLatest } from "../hooks/use-latest.js";

/** What someone has asked about the objects of a world. */
interface Question {
  readonly world: World;
  readonly answer: (entries: readonly CensusEntry[]) => void;
}

interface ObjectsOptions {
  /** The world in which the cursor is being described, if it is. */
  described: World | undefined;
  onError(error: LifeError): void;
}

/** The editor's knowledge of objects. A census is taken only when the keyboard wants one. */
export function useObjects({ described, onError }: ObjectsOptions) {
  const [question, ask] = useState<Question>();
  const census = useCensus(question?.world ?? described);

  const isAnswered = !!question && census?.world === question.world;
  const deliverRef = useLatest(() => {
    ask(undefined);
    if (census!.error) onError(census!.error);
    else question!.answer(census!.entries);
  });
  useEffect(() => {
    if (isAnswered) deliverRef.current();
  }, [isAnswered, question, deliverRef]);

  return { ask, entries: census && census.world === described ? census.entries : undefined };
}
