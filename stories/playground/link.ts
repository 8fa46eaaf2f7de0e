// The world travels in the link's fragment, which no server sees and which may be long.
import { useEffect, useState } from "react";
import { decodeWorld, encodeWorld, type World } from "react-lifeboard/core";
import { addressWindow, fragment, onAddressChange } from "../support/address";

const PREFIX = "#world=";

/** A link to this story with a world in it. The sender's theme and other settings stay behind. */
export function linkTo(world: World): string {
  const { origin, pathname, search } = addressWindow().location;
  const story = /(?<=[?&])(path|id)=[^&]*/.exec(search)?.[0] ?? "";
  return `${origin}${pathname}?${story}${PREFIX}${encodeWorld(world)}`;
}

const isLink = (hash: string) => /^(#(world|pattern)=|$)/.test(hash);

/** Returns the fragment that names what to open, or "". Other fragments, such as a skip link's, leave it as it is. */
export function useLink(): string {
  const [link, setLink] = useState(() => (isLink(fragment()) ? fragment() : ""));
  // A link that is pasted into the same tab does not load the page again, and neither does Back.
  useEffect(() => onAddressChange(() => isLink(fragment()) && setLink(fragment())), []);
  return link;
}

/** The world in a link, or why it cannot be opened. Most links have neither. */
export function readLink(hash: string): { world?: World; fault?: string } {
  try {
    return hash.startsWith(PREFIX) ? { world: decodeWorld(hash.slice(PREFIX.length)) } : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
