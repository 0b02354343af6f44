// A program, and what it answers. It runs only in a browser's sandbox: the server keeps it as text.
import type { Direction, Point } from "../../rules/geometry.ts";
import type { Position } from "./position.ts";

export const LANGUAGES = ["python", "javascript"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Program {
  language: Language;
  source: string;
}

export const MAX_SOURCE_LENGTH = 30_000;

/** What one call may print and mark. The rest is dropped. */
export const MAX_PRINTED_LENGTH = 2000;
export const MAX_MARKS = 2000;
export const MAX_LABEL_LENGTH = 8;
/** For an error's message, and for an answer that is no direction. */
export const MAX_QUOTE_LENGTH = 300;

/** The methods of `game`. */
export const HELPERS = ["ahead", "free", "space", "distance", "mark"] as const;
export type Helper = (typeof HELPERS)[number];

export interface Mark {
  cell: Point;
  label: string;
}

/** Why a program gave no move. Lines count from 1. */
export type Fault =
  /** `message` is the language's own. */
  | { kind: "error"; message: string; line: number | null }
  /** A helper was given something other than its cells or its direction. */
  | { kind: "misuse"; helper: Helper; line: number | null }
  /** It used up its steps, which come out the same on any computer. */
  | { kind: "too-slow"; line: number | null }
  /** It defines no `move`. */
  | { kind: "no-function" }
  | { kind: "no-answer" }
  /** `answer` is written as the language would write it. */
  | { kind: "bad-answer"; answer: string }
  /** It did not answer in time, and its sandbox was ended. */
  | { kind: "hung" }
  /** It broke its interpreter, as by using up the memory. */
  | { kind: "crashed" };

export interface Answer {
  /** `null` after a fault, and from `start`. */
  move: Direction | null;
  fault: Fault | null;
  printed: string;
  marks: Mark[];
}

export const faultyAnswer = (fault: Fault): Answer => ({ move: null, fault, printed: "", marks: [] });

/** Runs one program at a time, in one language. Each call must wait for the one before it. */
export interface Runner {
  /** Runs the source afresh, for a new game. The seed fixes its random numbers. */
  start(source: string, seed: number): Promise<Answer>;
  move(position: Position): Promise<Answer>;
}
