export { catalogue } from "./catalogue/catalogue.js";
export type { CatalogueEntry, PatternKind } from "./catalogue/entry.js";
export { searchPatterns, type Searchable } from "./catalogue/search.js";
export type { PatternName } from "./catalogue/named-pattern.js";
export { compose, type PatternPart } from "./create/compose.js";
export { createWorld } from "./create/create-world.js";
export { jump, type JumpOptions } from "./create/jump.js";
export { loadHashLife } from "./create/load-hashlife.js";
export type { WorldOptions } from "./create/world-options.js";
export { LifeError, type LifeErrorCode } from "./errors.js";
export { parsePattern } from "./formats/parse-pattern.js";
export { encodeWorld } from "./formats/share-string.js";
export { decodeWorld } from "./io/decode-world.js";
export { formatPattern, type PatternFormat, type PatternNotes } from "./io/format-pattern.js";
export { readPattern } from "./io/read-pattern.js";
export { setKernel, type KernelChoice } from "./kernel/choose-kernel.js";
export { census, censusAsync, type CensusEntry, type CensusObject } from "./objects/census.js";
export {
  identify,
  identifyAsync,
  type IdentifyOptions,
  type Identity,
} from "./objects/identify.js";
export { patternFromImage, type PatternFromImageOptions, type Pixels } from "./patterns/image.js";
export { patternFromCells } from "./patterns/build-pattern.js";
export type { Pattern } from "./patterns/pattern.js";
export type { Rows } from "./patterns/rows.js";
export { soup, type SoupOptions } from "./patterns/soup.js";
export { patternFromText, type PatternFromTextOptions } from "./patterns/text.js";
export type { Cell, Rect } from "./rect.js";
export type { Edges } from "./rules/board.js";
export type { Neighborhood, RuleDefinition, RuleFunction } from "./rules/rule.js";
export type { World } from "./world/world.js";
export { describePattern, type DescribeOptions } from "./words/describe-pattern.js";
export type { DescriptionLabels } from "./words/labels.js";
