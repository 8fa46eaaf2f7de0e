// Keeps the visitor's work in this tab's session storage, with one draft for each link.
import { useEffect, useEffectEvent, useState, type RefObject } from "react";
import { flushSync } from "react-dom";
import type { Life, LifeEditorHandle } from "react-lifeboard";
import { formatPattern, parsePattern, type Pattern } from "react-lifeboard/core";
import { addressWindow } from "../support/address";
import { readSession, writeSession } from "../support/session";
import { rememberLink } from "./link";
import type { Source } from "./use-source";

const keyFor = (link: string) => `playground-draft${link}`;

/**
 * A restored game steps through its last generations and jumps over the rest, because the Back
 * control cannot cross a jump. This is the number of generations that it steps.
 */
const STEPPED_GENERATIONS = 1000;
/**
 * A world with more cells is not saved. It would not fit in the storage, and it came from a file
 * that can be opened again.
 */
const MAX_CELLS = 2_000_000;

/**
 * The first world of the run and the generation that it reached, so that Rewind still returns to
 * the drawing.
 */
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
    // A damaged draft is ignored, so that the Playground still opens.
  }
}

function writeDraft(link: string, { origin, generation, jumping, loaded }: Life, source?: Source) {
  if (origin.population > MAX_CELLS) return writeSession(keyFor(link), undefined);
  rememberLink(link);
  writeSession(keyFor(link), {
    rle: formatPattern(origin, "rle"),
    view: (loaded?.options.pattern as Pattern | undefined)?.view,
    generation: jumping?.generation ?? generation,
    source,
  } satisfies StoredDraft);
}

/** Advances a restored game to the draft's generation. Returns true until the jump has finished. */
function useResume(life: Life, draft: Draft | undefined): boolean {
  const [start] = useState(life.origin);
  const [isJumpDone, setJumpDone] = useState(false);
  const goal = draft?.generation ?? start.generation;
  const jumpTarget = Math.max(start.generation, goal - STEPPED_GENERATIONS);
  const { jumpTo } = life;
  useEffect(() => {
    if (!draft) return;
    let isCurrent = true;
    void jumpTo(jumpTarget).then(() => isCurrent && setJumpDone(true));
    return () => void (isCurrent = false);
  }, [draft, jumpTarget, jumpTo]);

  // The visitor may have canceled the jump, or changed the board meanwhile.
  const finish = useEffectEvent(() => {
    if (life.origin === start && life.generation === jumpTarget) life.step(goal - jumpTarget);
  });
  useEffect(() => {
    if (isJumpDone) finish();
  }, [isJumpDone]);
  return !!draft && !isJumpDone;
}

interface DraftOptions {
  link: string;
  source: Source | undefined;
  /** The draft that the game began with. */
  draft: Draft | undefined;
  editorRef: RefObject<LifeEditorHandle | null>;
}

/**
 * Resumes a draft. If the visitor has changed the game, also saves a draft when they leave the
 * page, the story or the link.
 */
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
    // A selection is not part of the game until it is committed. Choosing a tool commits it.
    function commitSelection() {
      const editor = editorRef.current;
      if (editor?.hasSelection) flushSync(() => editor.setTool(editor.tool));
    }
    const controller = new AbortController();
    const { signal } = controller;
    const page = addressWindow();
    // `popstate` and `focusin` fire before the story or link changes. The cleanup below is too late
    // to commit, because the editor has unmounted by then.
    page.addEventListener("popstate", commitSelection, { signal, capture: true });
    if (page !== window) page.addEventListener("focusin", commitSelection, { signal });
    addEventListener("pagehide", () => (commitSelection(), save()), { signal });
    return () => {
      controller.abort();
      save();
    };
  }, [editorRef]);
}
