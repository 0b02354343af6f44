// `npm run test:quick` tries fewer and shorter cases of each property, and leaves out the tests that need many
// whole matches. `npm test` runs everything in full.

export const isQuick = process.env.MODE === "quick";

/** How many cases to try, of the number that a full run tries. */
export const runs = (inFull: number): number => (isQuick ? Math.ceil(inFull / 8) : inFull);

/** How many ticks to play in each case, of the number that a full run plays. */
export const ticksOf = (inFull: number): number => (isQuick ? Math.ceil(inFull / 3) : inFull);
