// What the owner decides about names. Times are milliseconds since 1970.

export const MAX_LABEL_LETTERS = 40;

/** The owner's word on a name, which overrules the word filter's. */
export interface Ruling {
  id: string;
  /** Empty for a name that was removed, of which only a hash is kept. */
  name: string;
  verdict: "allowed" | "barred";
  at: number;
}

/** A player in a classroom. No two have the same name, so it serves as their id. */
export interface Pupil {
  name: string;
  /** The owner's private note of who this is, or empty. */
  label: string;
  /** Correct to a day. */
  seenAt: number;
}
