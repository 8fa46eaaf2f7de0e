// Keeps the visitor's work through a reload, in this tab's session storage.
import { useEffect, useEffectEvent } from "react";
import type { Life } from "react-lifeboard";
import { formatPattern, parsePattern, type Pattern } from "react-lifeboard/core";
import { fragment } from "../support/address";

const KEY = "playground-draft";

/** The start of the run and how far it had gone, so that Rewind still finds the drawing. */
export interface Draft {
  pattern: Pattern;
  generation: number;
}

/** The draft that was left at this address. Another link's world wins over it. */
export function readDraft(): Draft | undefined {
  try {
    const { link, rle, name, generation } = JSON.parse(sessionStorage.getItem(KEY)!) as {
      link: string;
      rle: string;
      name?: string;
      generation: number;
    };
    return link === fragment()
      ? { pattern: { ...parsePattern(rle), name }, generation }
      : undefined;
  } catch {
    // There is none, or the browser keeps no storage.
  }
}

function writeDraft({ origin, generation, loaded }: Life): void {
  try {
    sessionStorage.removeItem(KEY);
    const draft = {
      link: fragment(),
      rle: formatPattern(origin, "rle"),
      name: loaded?.name,
      generation,
    };
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // A world of millions of cells does not fit, and came from a file anyway.
  }
}

/** Carries on from a draft, and writes one when the page or the story is left after a change. */
export function useDraft(life: Life, draft?: Draft): void {
  const { jumpTo } = life;
  useEffect(() => {
    if (draft) void jumpTo(draft.generation);
  }, [draft, jumpTo]);

  const save = useEffectEvent(() => {
    const changed = life.canUndo || life.canRedo || (draft && !life.jumping);
    if (changed) writeDraft(life);
  });
  useEffect(() => {
    const onLeave = () => save();
    addEventListener("pagehide", onLeave);
    return () => {
      removeEventListener("pagehide", onLeave);
      onLeave();
    };
  }, []);
}
