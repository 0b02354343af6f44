// What the parts of a room's screen are given, and the places among them that a feature can fill.

import type { FunctionComponent } from "preact";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { IconName } from "../ui/icon.tsx";
import type { RoomActions } from "./state/actions.ts";
import type { RoomState } from "./state/state.ts";

/** What every part of a room's screen is given. Only `room` and `director` ever change, and no tick changes them. */
export interface RoomProps {
  state: RoomState;
  actions: RoomActions;
  /** The value of `state.room`, which is known to be there by now. */
  room: RoomInfo;
  features: readonly RoomFeature[];
  /** `null` in free play. */
  director: Director | null;
  /** Opens a dialog: one of `panel-dialog.tsx`, or a feature's. */
  openPanel(name: string): void;
}

export interface DialogProps extends RoomProps {
  onClose(): void;
}

/** What a feature adds to a room's screens. `Feature` has the rest. */
export interface RoomFeature {
  /** Opens from the host's choice of map. */
  MapEditor?: FunctionComponent<{ onUse(map: string): void; onClose(): void }>;
  /** The player's own maps, for that choice. */
  loadMaps?(): Promise<{ name: string; map: string }[]>;

  slots?: Partial<Record<SlotName, FunctionComponent<RoomProps>>>;
  /** By the name that `openPanel` takes. */
  dialogs?: Record<string, FunctionComponent<DialogProps>>;
  personForm?: PersonForm;
}

export type SlotName =
  /** Other things to play, in the lobby and in the results. */
  | "offers"
  /** Under the tiles of the games, for whoever picks one. */
  | "games"
  /** Under the picked game's rules, for whoever picks one. */
  | "rules"
  /** In the lobby, under the game. */
  | "honours"
  /** One line about those who play: in the lobby, in the results, and before a match that a director starts. */
  | "stakes"
  | "toolbar"
  /** Under the list of who is here. */
  | "people"
  /** Beside the board, under the standings. */
  | "side"
  /** In the results, after the link to the replay. */
  | "matchLinks"
  /** In the results, among the lesser buttons. */
  | "whatNext";

/** A form about someone else, which a button on their row in the list of people opens. */
export interface PersonForm {
  isOffered(room: RoomInfo): boolean;
  icon: IconName;
  label(name: string): string;
  Form: FunctionComponent<RoomProps & { about: { id: string; name: string }; onDone(): void }>;
}

/** How a room differs from free play while a feature runs it. */
export interface Director {
  /** The room's whole layout. */
  Screen: FunctionComponent<RoomProps>;
  /** Tells someone who was invited what is being played. */
  Invitation?: FunctionComponent<{ room: RoomInfo }>;
  /** It starts each match and shows the results itself, so there is no lobby and nobody presses Start. */
  runsItself?: boolean;
  /** Whether it has begun and is not over, even between two matches. */
  isUnderWay?: boolean;
  /** Whether it is about to start a match, so that a hidden tab calls its player back. */
  startsSoon?: boolean;
  /** For a set game that one player tries again and again: the page from which anyone can play it. */
  soloPath?: string;
  /** Names the match in place of its game. It is marked with `msg`. */
  title?: string;
  /** The snakes that wear a crown, and what that means. */
  crowned?: { ids: string[]; label: string };
  /** Whether the players who have no snake only watch this match, and are not up next. */
  othersWatch?: boolean;
  /** Each takes the place of the usual words. */
  words?: {
    /** What leaving in mid-match costs. */
    leaving?: string;
    /** The button for someone who lost their seat for not steering. */
    rejoin?: string;
    /** What follows from the big screen being away. */
    noScreen?: string;
  };
}
