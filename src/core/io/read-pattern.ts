import { hashLife } from "../create/load-hashlife.js";
import { fail, LifeError, quote } from "../errors.js";
import { parsePattern } from "../formats/parse-pattern.js";
import { checkTextLength, normalizeText } from "../formats/text.js";
import { TREE_MARK, type Pattern } from "../patterns/pattern.js";

/**
 * Reads a {@link Pattern} from a File or Blob, in any format that `parsePattern` reads or in
 * Golly's macrocell format. The file may be gzipped, and encoded in UTF-8, UTF-16 or Latin-1.
 * Rejects with a `LifeError` if the file is invalid.
 *
 * @example const pattern = await readPattern(await (await fetch("/gun.rle.gz")).blob());
 */
export async function readPattern(file: Blob): Promise<Pattern> {
  if (typeof file?.arrayBuffer !== "function") {
    fail(
      "invalid-pattern",
      `Expected a File or Blob, not ${quote(file)}. For text, use parsePattern.`,
    );
  }
  checkTextLength(file.size);
  let bytes: Bytes = new Uint8Array(await file.arrayBuffer());
  if (startsWith(bytes, 0x1f, 0x8b)) bytes = await gunzip(bytes);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith("PK\x03\x04")) {
    fail("invalid-pattern", "This is a zip archive. Unpack it, and open a pattern file from it.");
  }
  if (IMAGE_SIGNATURE.test(start)) {
    fail("invalid-pattern", "This is an image. Open a pattern file, such as RLE, instead.");
  }
  const text = decode(bytes);
  return normalizeText(text.slice(0, 1000)).trimStart().startsWith(TREE_MARK)
    ? (await hashLife.load()).parseMacrocell(normalizeText(text).trimStart())
    : parsePattern(text);
}

/** The first bytes of PNG, JPEG, GIF and WebP. */
const IMAGE_SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s;

type Bytes = Uint8Array<ArrayBuffer>;

const startsWith = (bytes: Bytes, ...magic: number[]) =>
  magic.every((byte, at) => bytes[at] === byte);

/**
 * Gzip compresses text by up to 1,000 times, so a slice of this many bytes unpacks to at most 16
 * MB.
 */
const SLICE_LENGTH = 16_384;

/** Unpacks one slice at a time, so that a decompression bomb stops at the size limit. */
async function gunzip(packed: Bytes): Promise<Bytes> {
  let fed = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed < packed.length) stream.enqueue(packed.subarray(fed, (fed += SLICE_LENGTH)));
      else stream.close();
    },
  })
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();

  const chunks: Bytes[] = [];
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      checkTextLength((length += next.value.length));
      chunks.push(next.value);
    }
  } catch (error) {
    if (!(error instanceof LifeError)) {
      fail("invalid-pattern", "The gzip file is damaged or cut short. Download it again.");
    }
    await reader.cancel();
    throw error;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function decode(bytes: Bytes): string {
  // Without a byte order mark, UTF-16 is recognized by the zero byte in its first character.
  if (startsWith(bytes, 0xff, 0xfe) || bytes[1] === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if (startsWith(bytes, 0xfe, 0xff) || bytes[0] === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // An editor may have put a UTF-8 byte order mark before text in an older encoding.
    const start = startsWith(bytes, 0xef, 0xbb, 0xbf) ? 3 : 0;
    const text = new TextDecoder("windows-1252").decode(bytes.subarray(start));
    // Some versions of Node decode the Windows-1252 ellipsis as a control character.
    return text.replaceAll("\x85", "…");
  }
}
