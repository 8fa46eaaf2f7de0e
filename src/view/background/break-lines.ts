/** Splits text at every place where a line may end. Punctuation and spaces stay with their word. */
function splitWords(text: string): string[] {
  // Firefox before 125 has no segmenter, and breaks lines only at spaces.
  if (!("Segmenter" in Intl)) return text.split(/(?<=\s)(?=\S)/);
  const words: string[] = [];
  // eslint-disable-next-line local/browser-support -- Its absence is handled above.
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const startsWord = /\s$/.test(words.at(-1) ?? " ")
      ? /\S/.test(segment)
      : UNSPACED.test(segment);
    words.push((startsWord ? "" : (words.pop() ?? "")) + segment);
  }
  return words;
}

/** Matches a word of a script that has no spaces between words. */
const UNSPACED =
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Breaks text into lines of about `length` characters. A longer word gets a line of its own. */
export const breakLines = (text: string, length: number): string[] =>
  text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of splitWords(paragraph)) {
      const fits = lines.length && (lines.at(-1)! + word).trimEnd().length <= length;
      lines.push((fits ? lines.pop()! : "") + word);
    }
    return lines.length ? lines.map((line) => line.trim()) : [""];
  });
