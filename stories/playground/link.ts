// The world travels in the link's fragment, which no server sees and which may be long.
import { decodeWorld, encodeWorld, type World } from "react-lifeboard/core";

const PREFIX = "#world=";

/** The window whose address people see: Storybook's manager if the story is inside it. */
export function addressWindow(): Window {
  try {
    return new URLSearchParams(parent.location.search).has("path") ? parent : window;
  } catch {
    // A page of another origin has embedded the story.
    return window;
  }
}

/** A link to this story with a world in it. The sender's theme and other settings stay behind. */
export function linkTo(world: World): string {
  const { origin, pathname, search } = addressWindow().location;
  const story = /(?<=[?&])(path|id)=[^&]*/.exec(search)?.[0] ?? "";
  return `${origin}${pathname}?${story}${PREFIX}${encodeWorld(world)}`;
}

/** The present address's fragment, without the settings that the manager appends to it. */
export const fragment = () => addressWindow().location.hash.split("&")[0]!;

/** The world in the present address, or why it cannot be opened. Most addresses have neither. */
export function readLink(): { world?: World; fault?: string } {
  const hash = fragment();
  try {
    return hash.startsWith(PREFIX) ? { world: decodeWorld(hash.slice(PREFIX.length)) } : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
