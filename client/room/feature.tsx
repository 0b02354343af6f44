// What a feature can add to the page. `app/features.ts` lists the features, and the core knows them only by this.
import type { FunctionComponent, JSX } from "preact";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { ProfileProps } from "../menu/profile.tsx";
import type { IconName } from "../ui/icon.tsx";
import type { DialogProps, RoomProps } from "./room-props.ts";
import type { RoomActions } from "./state/actions.ts";
import type { RoomState } from "./state/state.ts";

export interface Feature {
  /** By the first part of the path: `name` is shown at `/name` and at `/name/ID`. A title is marked with `msg`. */
  pages?: Record<string, { title?: string; Page: FunctionComponent<PageProps> }>;
  /** Stands under Play on the home screen. */
  HomeTile?: FunctionComponent;
  /** Stands at the foot of the home screen. The label is marked with `msg`. */
  homeLink?: { icon: IconName; label: string; path: string };
  /** Follows the colour and the pattern, where a player chooses their snake. */
  LookPicker?: FunctionComponent<ProfileProps>;
  /** Opens from the host's choice of map. */
  MapEditor?: FunctionComponent<{ onUse(map: string): void; onClose(): void }>;

  slots?: Partial<Record<SlotName, FunctionComponent<RoomProps>>>;
  /** By the name that `openPanel` takes. */
  dialogs?: Record<string, FunctionComponent<DialogProps>>;
  personForm?: PersonForm;
  /** Returns `null` for a room that this feature does not run. */
  directorOf?(room: RoomInfo): Director | null;
  /** Called on entering any room, before its first message. `state.onEvent` hands those over. */
  listen?(state: RoomState, actions: RoomActions): void;
  /** Lazy parts that are fetched on entering any room, so that they show at once when they are due. */
  fetchAhead?: { fetch(): Promise<unknown> }[];
}

export interface PageProps {
  /** The second part of the path. */
  id: string | undefined;
  /** The query, with its question mark. */
  search: string;
  features: readonly Feature[];
}

type SlotName =
  /** Other things to play, in the lobby and in the results. */
  | "offers"
  /** In the lobby, with the people. */
  | "honours"
  | "toolbar"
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

/** `null` in free play. */
export const directorOf = (features: readonly Feature[], room: RoomInfo): Director | null =>
  features.map((feature) => feature.directorOf?.(room)).find(Boolean) ?? null;

/** Whatever the features put in this part of a room's screen, in the order of their list. */
export function Slot({ name, ...props }: RoomProps & { name: SlotName }): JSX.Element {
  const parts = props.features.flatMap(({ slots }) => slots?.[name] ?? []);
  return (
    <>
      {parts.map((Part, index) => (
        <Part key={index} {...props} />
      ))}
    </>
  );
}
