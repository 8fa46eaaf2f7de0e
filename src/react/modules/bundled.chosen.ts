// Parcel reads no `imports` by default, so the `alias` of package.json swaps this file for bundled.ts.
import { bundled as chosen } from "#bundled-engine";

// The build would fold a re-export away, and this file with it.
export const bundled = chosen;
