// What a folder in client/games says, on the page and in the terminal. It runs in Node too, so it has no DOM or Preact.

import type { Award } from "../../shared/protocol/records.ts";
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Params } from "../../shared/refusal.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { DeathEvent, Part } from "../../shared/rules/state.ts";

export interface ModeText {
  /** Its switch in the lobby. `needs` gives the other settings that must change for it to be turned on. */
  toggle: { label: string; needs?(settings: Settings): Partial<Settings> };
  /** Settings that make no sense in it. The lobby hides them, and its switch gives them its preset's values. */
  fixedSettings?: readonly (keyof Settings)[];
  /** A word or two for the list of a room's rules. */
  rule(): string;
  /** The countdown's line, which begins with the name of the `game`. */
  goal(game: string): string;
  /** Short lines on what its goal leaves out. They are shown one by one as a match opens. */
  tips?(): string[];
  /** What changes in the last seconds, as a short sentence. A game that has this line has a finale. */
  finale?(): string;
  /** Its ground as characters, for the terminal and the retro theme. A later mark covers an earlier one. */
  ground?(snapshot: Snapshot, ownIds: readonly string[]): GroundMark[];
  /** Its figures above the board. */
  figures?(snapshot: Snapshot): Figure[];
  /** A player's own figures, in place of their length. The terminal shows them too. */
  ownFigures?(snake: SnakeSnapshot, snapshot: Snapshot, settings: Settings): OwnFigure[];
  /** Its figures in the terminal's last row, in English. A narrow terminal cuts off the `later` ones first. */
  terminalFigures?(
    snapshot: Snapshot,
    own: SnakeSnapshot | undefined,
  ): Record<"first" | "later", (string | false | undefined)[]>;
  /** Shown as a banner, and said aloud, whenever it changes. It is asked in every game, and is `null` in the others. */
  news?(snapshot: Snapshot, you: string | null): string | null;
  /** A death in its own words, with the `cast` of `describeDeath`. It is asked in every game, and is `null` in the others. */
  death?(snapshot: Snapshot, event: DeathEvent, cast: Params): string | null;
  /** For "Why did I die?": what led to a death, and what to learn from it. `before` is the tick before it. */
  lesson?(before: Snapshot, death: DeathEvent, settings: Settings): string | null;
  /** The name of a tune for what has happened in this tick. It is asked in every game, and is `null` in the others. */
  sound?(before: Snapshot, snapshot: Snapshot, ownIds: readonly string[]): TuneName | null;
  /** How a round ended, in place of who won. It is asked in every game, and is `null` in the others. */
  outcome?(snapshot: Snapshot, you: string | null): string | null;
  /** For a game whose score is not in points. */
  score?: ScoreText;
  parts?: Record<Part, PartLook>;
  /** Its own awards, by the `feat` of the deeds that its rules note. */
  awards?: Record<string, FeatWords>;
}

export interface FeatWords {
  emoji: string;
  /** The title and the sentence for whoever leads in it, alone or tied. */
  lead: [title: string, sentence: (value: number, claim: Award["claim"]) => string];
  /** The title and the sentence for anyone else. Neither may claim a lead. */
  own: [title: string, sentence: (value: number) => string];
}

type TuneName =
  "eat" | "death" | "kill" | "life" | "pickup" | "spared" | "news" | "bank" | "steal" | "robbed" | "spill";

export interface GroundMark {
  /** One character, or two for a terminal whose cells are that wide. */
  glyph: string;
  /** As `#rrggbb`. */
  colour: string;
  inverse?: boolean;
  cells: readonly Point[];
}

export interface OwnFigure {
  label: string;
  value: number | string;
  urgent?: boolean;
}

interface Figure {
  label: string;
  /** A count, or the time until something happens. */
  value: number | { leftMs: number };
  urgent?: boolean;
}

interface ScoreText {
  /** Over a score board's column, and over a player's score in play. */
  heading(): string;
  /** Inside a sentence, such as "wave 4". */
  amount(score: number): string;
  /** A past match's result, such as "Wave 4". */
  summary?(score: number): string;
  /** The large `figure` of a result, with its unit. */
  medal<Element>(values: { figure: Element; count: number }): Element | string;
  /** For a result that is short of the player's best: its `score` and `place` on the board of a `game` and `company`. */
  bestIsStill?(values: Params): string;
}

/** How a kind of seatless snake shows wherever it is not painted in full. */
export interface PartLook {
  colour: string;
  /** The character for its body. */
  glyph: string;
  /** A boss stands out, and has a tag with this name and its lives. Other seatless snakes have no tag. */
  bossName?: string;
}
