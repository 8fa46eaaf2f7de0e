import { gzipSync } from "node:zlib";
import { parsePattern, readPattern } from "react-lifeboard/core";
import { expect, test } from "vitest";
import { shapeOf } from "../../support/reference.js";
import { drawn } from "./helpers.js";
import { EXHAUSTIVE } from "../../support/tags.js";
import { cellsOf } from "../../support/cells.js";

const TEXT = "#N Gleiter für Anfänger\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n";
const read = (bytes) => readPattern(new Blob([bytes]));

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["Latin-1", Buffer.from(TEXT, "latin1")],
  ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
  ["UTF-16BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("reads %s, gzipped or not", async (_, bytes) => {
  expect(await read(bytes)).toEqual(parsePattern(TEXT));
  expect(await read(gzipSync(bytes))).toEqual(parsePattern(TEXT));
});

test("reads a gzipped macrocell file", async () => {
  const pattern = await read(gzipSync("\ufeff[M2]\r\n#R B3/S23\r\n.*$..*$***$\r\n4 0 0 0 1\r\n"));
  expect(shapeOf(cellsOf(pattern))).toEqual(drawn(".O. ..O OOO"));
});

test("stops a gzip bomb at the limit", EXHAUSTIVE, async () => {
  const bomb = Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(2 ** 20, "b"))));
  await expect(read(bomb)).rejects.toMatchObject({ code: "too-large" });
});

test.each([
  ["a gzip file that is cut short", gzipSync(TEXT).subarray(0, 30), /damaged or cut short/],
  ["a zip archive", "PK\x03\x04", /Unpack it/],
  ["an empty file", "", /no text/],
])("rejects %s", async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});

test("points to parsePattern when given text", async () => {
  await expect(readPattern(TEXT)).rejects.toThrow(/parsePattern/);
});

test("a binary file is not quoted in the message", () =>
  expect(
    readPattern(new Blob([Uint8Array.of(0x89, 72, 68, 70, 13, 10, 26, 10, 0, 0)])),
  ).rejects.toThrow(/but found binary data\.$/));

test.each([
  ["PNG", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]],
  ["JPEG", [0xff, 0xd8, 0xff, 0xe0, 0, 16]],
  ["GIF", [..."GIF89a"].map((letter) => letter.charCodeAt(0))],
])("a %s file is rejected as an image", async (_, bytes) => {
  await expect(readPattern(new Blob([Uint8Array.from(bytes)]))).rejects.toThrow("This is an image");
});
