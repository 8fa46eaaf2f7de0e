// Parcel ignores the `imports` of package.json by default, so the `alias` field there replaces this
// file with bundled.ts.
import { bundled as chosen } from "#bundled-engine";

// With a plain re-export, the build would remove this file.
export const bundled = chosen;
