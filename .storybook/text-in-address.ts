import { STORY_ARGS_UPDATED, STORY_RENDERED } from "storybook/internal/core-events";
import type { API } from "storybook/manager-api";

/** Storybook leaves text with other characters out of the address, such as most rules and patterns. */
const KEPT_BY_STORYBOOK = /^[a-z0-9 _-]*$/i;

/** Keeps the text of such controls in the parameter `text`, so that a shared address has them all. */
export function keepTextInAddress(api: API): void {
  let shared = api.getQueryParam("text");

  function update() {
    const story = api.getCurrentStoryData();
    if (story?.type !== "story" || !story.args) return;
    if (shared) {
      const args = Object.fromEntries(new URLSearchParams(shared));
      shared = undefined;
      return api.updateStoryArgs(story, args);
    }
    const omitted = Object.entries(story.args).filter(
      (entry): entry is [string, string] =>
        typeof entry[1] === "string" &&
        entry[1] !== story.initialArgs?.[entry[0]] &&
        !KEPT_BY_STORYBOOK.test(entry[1]),
    );
    const text = String(new URLSearchParams(omitted)) || undefined;
    if (text !== api.getQueryParam("text")) api.applyQueryParams({ text }, { replace: true });
  }
  // The manager's own listeners update its state a moment later.
  for (const event of [STORY_RENDERED, STORY_ARGS_UPDATED]) api.on(event, () => setTimeout(update));
}
