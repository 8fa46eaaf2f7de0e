import type { Decorator } from "@storybook/react-vite";
import { useArgs, useEffect } from "storybook/preview-api";

const KEY = "text-controls";

let isFirstStory = true;

/**
 * Keeps the text controls through a reload. Storybook keeps args in the address, but leaves out
 * text with a "/" or "$" in it, and so most rules and patterns.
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
