/** Where the scratch memory starts, in bytes. The rule's terms come before it. */
export const SCRATCH: usize = 1024;

export function addressOf(word: usize): usize {
  return SCRATCH + (word << 2);
}
