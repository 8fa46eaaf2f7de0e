/** The options of a slow test, which `npm run test:exhaustive` runs and `npm test` leaves out. */
export const EXHAUSTIVE = { tags: ["exhaustive"] };
