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

/** Takes a game from the start of a draft to the generation that the draft had reached. Returns whether it is still on the way. */
function useResume(life: Life, draft: Draft | undefined): boolean {
  const [start] = useState(life.origin);
  const [hasLanded, setLanded] = useState(false);
  const goal = draft?.generation ?? start.generation;
  const landing = Math.max(start.generation, goal - STEPPED_GENERATIONS);
  const { jumpTo } = life;
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    void jumpTo(landing).then(() => isCurrent && setLanded(true));
    return () => void (isCurrent = false);
  }, [draft, landing, jumpTo]);

  // The visitor may have canceled the jump, or changed the board meanwhile.
  const finish = useEffectEvent(() => {
    if (life.origin === start && life.generation === landing) life.step(goal - landing);
  });
  useEffect(() => {
    if (hasLanded) finish();
  }, [hasLanded]);
  return !!draft && !hasLanded;
}

interface DraftOptions {
  link: string;
  source: Source | undefined;
  /** The draft that the game began with. */
  draft: Draft | undefined;
  editorRef: RefObject<LifeEditorHandle | null>;
}

/** Carries on from a draft. Writes a draft when the page, the story or the link is left, if the visitor has changed the game. */
export function useDraft(life: Life, { link, source, draft, editorRef }: DraftOptions): void {
  const isResuming = useResume(life, draft);
  const [hasJumped, setJumped] = useState(false);
  if (life.jumping && !hasJumped) setJumped(true);

  const save = useEffectEvent(() => {
    const isPausedLater = !life.running && life.generation > life.origin.generation;
    if (isResuming) return;
    const isEdited = draft || life.canUndo || life.canRedo;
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
    page.addEventListener("popstate", commitSelection, { signal, capture: true });
    if (page !== window) page.addEventListener("focusin", commitSelection, { signal });
    addEventListener("pagehide", () => (commitSelection(), save()), { signal });
    return () => {
      controller.abort();
      save();
    };
  }, [editorRef]);
}
