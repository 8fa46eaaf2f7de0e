import type { Decorator } from "@storybook/react-vite";
import { useArgs, useEffect } from "storybook/preview-api";

const KEY = "text-controls";

let isFirstStory = true;

/**
 * Restores the values of text controls after a reload. Storybook stores args in the URL, but omits
 * any text that contains "/" or "$", which most rules and patterns do.
 */
export const keepTextControls: Decorator = function KeptText(Story, { id, viewMode, initialArgs }) {
  const [args, updateArgs] = useArgs();
  useEffect(() => {
    if (viewMode !== "story") return;
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (isFirstStory && kept.id === id) updateArgs(kept.text);
    isFirstStory = false;
    const changed = Object.entries(args).filter(
      ([name, value]) => typeof value === "string" && value !== initialArgs[name],
    );
    sessionStorage.setItem(KEY, JSON.stringify({ id, text: Object.fromEntries(changed) }));
  }, [id, viewMode, args, initialArgs, updateArgs]);
  return Story();
};
