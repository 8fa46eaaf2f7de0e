// Keeps the visitor's work in this tab's session storage, with one draft for each link.
import { useEffect, useEffectEvent, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import type { Life, LifeEditorHandle } from "react-lifeboard";
import { formatPattern, parsePattern, type Pattern } from "react-lifeboard/core";
import { addressWindow } from "../support/address";
import { readSession, writeSession } from "../support/session";
import type { Source } from "./use-source";

const keyFor = (link: string) => `playground-draft${link}`;

/** A restored game steps through this many of its last generations, because Back cannot cross a jump. */
const STEPPED_GENERATIONS = 1000;
/** A world with more cells does not fit in the storage, and came from a file anyway. */
const MAX_CELLS = 2_000_000;

/** The start of the run and how far it had gone, so that Rewind still finds the drawing. */
export interface Draft {
  pattern: Pattern;
  generation: number;
  source?: Source;
}

type StoredDraft = Omit<Draft, "pattern"> & Pick<Pattern, "view"> & { rle: string };

export function readDraft(link: string): Draft | undefined {
  const stored = readSession<StoredDraft>(keyFor(link));
  if (!stored) return;
  const { rle, view, ...rest } = stored;
  try {
    return { ...rest, pattern: { ...parsePattern(rle), view } };
  } catch {
    // A damaged draft must not keep the Playground from opening.
  }
}

function writeDraft(link: string, { origin, generation, jumping, loaded }: Life, source?: Source) {
  if (origin.population > MAX_CELLS) return writeSession(keyFor(link), undefined);
  writeSession(keyFor(link), {
    rle: formatPattern(origin, "rle"),
    view: (loaded?.options.pattern as Pattern | undefined)?.view,
    generation: jumping?.generation ?? generation,
    source,
  } satisfies StoredDraft);
}

/** Takes a game from the start of a draft to the generation that the draft had reached. */
export function useResume(life: Life, draft: Draft | undefined): void {
  const getLife = useEffectEvent(() => life);
  useEffect(() => {
    if (!draft) return;
    const { origin, jumpTo, step } = getLife();
    const landing = Math.max(origin.generation, draft.generation - STEPPED_GENERATIONS);
    let isCurrent = true;
    void jumpTo(landing).then(() => {
      const now = getLife();
      if (isCurrent && now.origin === origin && now.generation === landing)
        step(draft.generation - landing);
    });
    return () => void (isCurrent = false);
  }, [draft]);
}

interface SaveOptions {
  link: string;
  source: Source | undefined;
  isRestored: boolean;
  editorRef: RefObject<LifeEditorHandle | null>;
}

/** Writes a draft when the page, the story or the link is left, if the visitor has changed the game. */
export function useSaveOnLeave(
  life: Life,
  { link, source, isRestored, editorRef }: SaveOptions,
): void {
  const [hasJumped, setJumped] = useState(false);
  if (life.jumping && !hasJumped) setJumped(true);

  const save = useEffectEvent(() => {
    const isPausedLater = !life.running && life.generation > life.origin.generation;
    const isEdited = isRestored || life.canUndo || life.canRedo;
    if (isEdited || hasJumped || isPausedLater) writeDraft(link, life, source);
  });

  useEffect(() => {
    // A floating selection is not in the game until it is put down, which choosing a tool does.
    function commitSelection() {
      const editor = editorRef.current;
      if (editor?.hasSelection) flushSync(() => editor.setTool(editor.tool));
    }
    const controller = new AbortController();
    const { signal } = controller;
    const page = addressWindow();
    // These two come before a change of story or link. By then the editor is gone.
    page.addEventListener("popstate", commitSelection, { signal });
    if (page !== window) page.addEventListener("focusin", commitSelection, { signal });
    addEventListener("pagehide", () => (commitSelection(), save()), { signal });
    return () => {
      controller.abort();
      save();
    };
  }, [editorRef]);
}
