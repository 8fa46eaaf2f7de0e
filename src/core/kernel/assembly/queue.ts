import {
  ANYWHERE,
  AWAKE_COUNT,
  FIRST_AWAKE,
  LINKS,
  PAGE_WORDS,
  QUEUE,
  QUEUE_END,
} from "../tile-layout";
import { addressOf } from "./memory";
import { sweepTile } from "./tile";

/** Imported from the caller, which alone can add tiles. */
declare function wake(tile: usize, changes: i32): void;

/** Where a tile keeps its place in the queue of a page. */
function queueEntry(tile: usize, page: usize): usize {
  return addressOf(tile + QUEUE + page / PAGE_WORDS);
}

function enqueue(tile: usize, page: usize): void {
  const entry = queueEntry(tile, page);
  if (load<u32>(entry)) return;
  store<u32>(entry, load<u32>(addressOf(FIRST_AWAKE)));
  store<u32>(addressOf(FIRST_AWAKE), tile);
  store<u32>(addressOf(AWAKE_COUNT), load<u32>(addressOf(AWAKE_COUNT)) + 1);
}

export function sweepQueue(kind: i32, first: usize, page: usize, assumed: i32): void {
  for (let tile = first; tile != QUEUE_END;) {
    const changes = inline.always(sweepTile(kind, tile, page)) | assumed;
    if (changes) inline.always(enqueue(tile, page ^ PAGE_WORDS));
    for (let rest = changes & ~(1 << ANYWHERE); rest; rest &= rest - 1) {
      const neighbour = load<u32>(addressOf(tile + LINKS + ctz(rest)));
      if (neighbour) inline.always(enqueue(neighbour, page ^ PAGE_WORDS));
      else wake(tile, changes);
    }
    const entry = queueEntry(tile, page);
    tile = load<u32>(entry);
    store<u32>(entry, 0);
  }
}
