import { RANGES } from "../rules/setting-values.ts";

/** A log ends with the entry that reaches this size. */
export const MAX_LOG_BYTES = 2 ** 20;

/** A full log, the largest map, and room for names that are replaced by longer ones. */
export const MAX_REPLAY_BYTES = 2 * MAX_LOG_BYTES;

/** In time played. A log also has a hash at the start and the end of each round. */
export const HASH_EVERY_MS = 5000;

/** No recorder leaves more, so a file cannot claim play that nobody has computed. */
export const MAX_UNHASHED_STEPS = Math.ceil(HASH_EVERY_MS / RANGES.tickMs[0]);

/** Of an id or a name, in UTF-16 units. The server's names are shorter. */
export const MAX_LABEL_UNITS = 512;
