// A share link holds the world in its URL fragment, which can be long and is not sent to the
// server.
import { useEffect, useState } from "react";
import { decodeWorld, encodeWorld, type World } from "react-lifeboard/core";
import { addressWindow, fragment, onAddressChange } from "../support/address";
import { readSession, writeSession } from "../support/session";

const PREFIX = "#world=";

/**
 * Returns a link that opens this story with `world`. The link leaves out the sender's theme and
 * other settings.
 */
export function linkTo(world: World): string {
  const { origin, pathname, search } = addressWindow().location;
  const story = /(?<=[?&])(path|id)=[^&]*/.exec(search)?.[0] ?? "";
  return `${origin}${pathname}?${story}${PREFIX}${encodeWorld(world)}`;
}

const isLink = (hash: string) => /^(#(world|pattern)=|$)/.test(hash);

const LAST_LINK_KEY = "playground-link";

/** Records the link from which the visitor's latest work began. */
export const rememberLink = (link: string) => writeSession(LAST_LINK_KEY, link);

/** The sidebar opens the story without a fragment, and then the latest work is continued. */
function findFirstLink(): string {
  const last = !fragment() && readSession<string>(LAST_LINK_KEY);
  if (last) {
    const { history, location } = addressWindow();
    history.replaceState(history.state, "", location.pathname + location.search + last);
  }
  return isLink(fragment()) ? fragment() : "";
}

/**
 * Returns the URL fragment that names the world or pattern to open, or "". Other fragments, such as
 * that of a skip link, are ignored.
 */
export function useLink(): string {
  const [link, setLink] = useState(findFirstLink);
  // Pasting a link into the same tab, or pressing Back, does not reload the page.
  useEffect(() => onAddressChange(() => isLink(fragment()) && setLink(fragment())), []);
  return link;
}

/**
 * Returns the world in a share link, or the reason why it cannot be read. Other links give neither.
 */
export function readLink(hash: string): { world?: World; errorMessage?: string } {
  try {
    return hash.startsWith(PREFIX) ? { world: decodeWorld(hash.slice(PREFIX.length)) } : {};
  } catch (error) {
    return { errorMessage: (error as Error).message };
  }
}
