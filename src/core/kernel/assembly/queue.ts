import {
  ANYWHERE,
  AWAKE_COUNT,
  AWAKE_NEIGHBORS,
  CHANGES,
  FIRST_AWAKE,
  LINKS,
  PAGE_WORDS,
  QUEUE,
  QUEUE_END,
} from "../tile-layout";
import { addressOf } from "./memory";
import { sweepTile } from "./tile";

/** This function is imported from the caller, because only the caller can add tiles. */
declare function wake(tile: usize, changes: i32): void;

/** Returns the address of a tile's link in the queue of a page. */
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

function neighborOf(tile: usize, direction: i32): usize {
  return load<u32>(addressOf(tile + LINKS + direction));
}

/**
 * Returns the directions that a tile's changes face, except those of neighbors that are known to be
 * awake.
 */
function directionsToWake(tile: usize, changes: i32): i32 {
  return changes & ~load<i32>(addressOf(tile), 4 * AWAKE_NEIGHBORS) & ~(1 << ANYWHERE);
}

/** Queues a tile that has changed, and the neighbors that its changes face. */
function wakeAround(tile: usize, changes: i32, page: usize): void {
  inline.always(enqueue(tile, page));
  for (let rest = inline.always(directionsToWake(tile, changes)); rest; rest &= rest - 1) {
    const neighbor = neighborOf(tile, ctz(rest));
    if (neighbor) inline.always(enqueue(neighbor, page));
    else wake(tile, changes);
  }
  const known = addressOf(tile + AWAKE_NEIGHBORS);
  store<i32>(known, load<i32>(known) | changes);
}

/** Whether the latest changes of any neighbor face a tile. */
function isFacedByChanges(tile: usize): bool {
  let faced = 0;
  for (let direction = 0; direction < 8; direction++)
    faced |= load<i32>(addressOf(neighborOf(tile, direction) + CHANGES)) >> (7 - direction);
  return (faced & 1) != 0;
}

/** Marks a tile as asleep, so that its neighbors wake it when they change. */
function fallAsleep(tile: usize): void {
  store<i32>(addressOf(tile + AWAKE_NEIGHBORS), 0);
  for (let direction = 0; direction < 8; direction++) {
    const known = addressOf(neighborOf(tile, direction) + AWAKE_NEIGHBORS);
    store<i32>(known, load<i32>(known) & ~(1 << (7 - direction)));
  }
}

/**
 * Decides whether each tile of a list stays awake, and wakes the neighbors that its changes affect.
 */
function reviewTiles(first: usize, page: usize): void {
  for (let tile = first; tile != QUEUE_END;) {
    const changes = load<i32>(addressOf(tile + CHANGES));
    if (changes) inline.always(wakeAround(tile, changes, page ^ PAGE_WORDS));
    else if (inline.always(isFacedByChanges(tile))) inline.always(enqueue(tile, page ^ PAGE_WORDS));
    else inline.always(fallAsleep(tile));
    const entry = queueEntry(tile, page);
    tile = load<u32>(entry);
    store<u32>(entry, 0);
  }
}

/**
 * Which sides of a tile change is hard to predict, so a branch on that is slow. A tile therefore
 * does not wake the neighbors that it knows to be awake, and those check its changes before they
 * fall asleep. Most tiles then only stay in the queue, and the loop over them makes no call.
 */
export function sweepQueue(kind: i32, first: usize, page: usize, assumed: i32): void {
  let staying: usize = QUEUE_END;
  let stayingCount = 0;
  let toReview: usize = QUEUE_END;
  for (let tile = first; tile != QUEUE_END;) {
    const changes = inline.always(sweepTile(kind, tile, page)) | assumed;
    store<i32>(addressOf(tile), changes, 4 * CHANGES);
    const entry = queueEntry(tile, page);
    const next = load<u32>(entry);
    if (changes && !inline.always(directionsToWake(tile, changes))) {
      store<u32>(entry, 0);
      store<u32>(queueEntry(tile, page ^ PAGE_WORDS), staying);
      staying = tile;
      stayingCount++;
    } else {
      store<u32>(entry, toReview);
      toReview = tile;
    }
    tile = next;
  }
  store<u32>(addressOf(FIRST_AWAKE), staying);
  store<u32>(addressOf(AWAKE_COUNT), stayingCount);
  reviewTiles(toReview, page);
}
