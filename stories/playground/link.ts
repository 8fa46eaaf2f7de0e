// The world travels in the link's fragment, which no server sees and which may be long.
import { decodeWorld, encodeWorld, type World } from "react-lifeboard/core";
import { addressWindow, fragment } from "../support/address";

const PREFIX = "#world=";

/** A link to this story with a world in it. The sender's theme and other settings stay behind. */
export function linkTo(world: World): string {
  const { origin, pathname, search } = addressWindow().location;
  const story = /(?<=[?&])(path|id)=[^&]*/.exec(search)?.[0] ?? "";
  return `${origin}${pathname}?${story}${PREFIX}${encodeWorld(world)}`;
}

/** The world in the present address, or why it cannot be opened. Most addresses have neither. */
export function readLink(): { world?: World; fault?: string } {
  const hash = fragment();
  try {
    return hash.startsWith(PREFIX) ? { world: decodeWorld(hash.slice(PREFIX.length)) } : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
