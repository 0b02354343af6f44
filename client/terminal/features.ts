// The features that show in `snakepit play`. No other file of the terminal imports one.
import { cupInTerminal } from "../features/cup/terminal.ts";
import type { Session } from "../session/session.ts";

/** What a feature adds to the terminal. Each part gives `null` or `false` in a room that the feature is not in. */
interface TerminalFeature {
  /** Lines for the middle of the screen, in place of the lobby or the results. */
  panel?(session: Session): string[] | null;
  /** The top row, for a player who has no snake in this round. */
  sittingOut?(session: Session): string | null;
  /** A figure for the last row. */
  figure?(session: Session): string | null;
  /** Whether it starts the room's matches, so that Enter does not. */
  startsMatches?(session: Session): boolean;
  /** Sees a key first, by Node's name for it. Returns whether it has used it. */
  takeKey?(session: Session, name: string): boolean;
}

export const FEATURES: readonly TerminalFeature[] = [cupInTerminal];
