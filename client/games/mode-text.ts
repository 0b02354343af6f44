// What a folder in client/games says, on the page and in the terminal. It runs in Node too, so it has no DOM or Preact.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Params } from "../../shared/refusal.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Part } from "../../shared/rules/state.ts";

export interface ModeText {
  /** Its switch in the lobby. `needs` gives the other settings that must change for it to be turned on. */
  toggle: { label: string; needs?(settings: Settings): Partial<Settings> };
  /** A word or two for the list of a room's rules. */
  rule(): string;
  /** The countdown's line, which begins with the name of the `game`. */
  goal(game: string): string;
  /** Its figures above the board. */
  figures?(snapshot: Snapshot): Figure[];
  /** Its figures in the terminal's last row, in English. A narrow terminal cuts off the `later` ones first. */
  terminalFigures?(snapshot: Snapshot): Record<"first" | "later", (string | false | undefined)[]>;
  /** Shown as a banner, and said aloud, whenever it changes. It is asked in every game, and is `null` in the others. */
  news?(snapshot: Snapshot): string | null;
  /** How a round ended, in place of who won. It is asked in every game, and is `null` in the others. */
  outcome?(snapshot: Snapshot, you: string | null): string | null;
  /** For a game whose score is not in points. */
  score?: ScoreText;
  parts?: Record<Part, PartLook>;
}

interface Figure {
  label: string;
  /** A count, or the time until something happens. */
  value: number | { leftMs: number };
  urgent?: boolean;
}

interface ScoreText {
  /** Over a score board's column. */
  heading(): string;
  /** Inside a sentence, such as "wave 4". */
  amount(score: number): string;
  /** A past match's result, such as "Wave 4". */
  summary(score: number): string;
  /** The large `figure` of a result, with its unit. */
  medal<Element>(values: { figure: Element; count: number }): Element | string;
  /** For a result that is short of the player's best: its `score` and `place` on the board of a `game` and `company`. */
  bestIsStill(values: Params): string;
}

/** How a kind of seatless snake shows wherever it is not painted in full. */
export interface PartLook {
  colour: string;
  /** The character for its body. */
  glyph: string;
  /** A boss stands out, and has a tag with this name and its lives. Other seatless snakes have no tag. */
  bossName?: string;
}
