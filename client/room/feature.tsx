// What a feature can add to the page. `app/features.ts` lists the features, and the core knows them only by this.
import type { FunctionComponent, JSX } from "preact";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { ProfileProps } from "../menu/profile.tsx";
import type { IconName } from "../ui/icon.tsx";
import type { Director, RoomFeature, RoomProps, SlotName } from "./room-props.ts";
import type { RoomActions } from "./state/actions.ts";
import type { RoomState } from "./state/state.ts";

export interface Feature extends RoomFeature {
  /** By the first part of the path: `name` is shown at `/name` and at `/name/ID`. A title is marked with `msg`. */
  pages?: Record<string, { title?: string; Page: FunctionComponent<PageProps> }>;
  /** Stands under Play on the home screen. */
  HomeTile?: FunctionComponent;
  /** Stands at the foot of the home screen. The label is marked with `msg`. */
  homeLink?: { icon: IconName; label: string; path: string };
  /** Follows the colour and the pattern, where a player chooses their snake. */
  LookPicker?: FunctionComponent<ProfileProps>;
  /** Is on every page, over whatever else is shown. See `CornerNotice`. */
  Overlay?: FunctionComponent;
  /** Stands under Play on the page that an invitation opens. */
  Doorstep?: FunctionComponent<DoorstepProps>;
  /** Returns `null` for a room that this feature does not run. */
  directorOf?(room: RoomInfo): Director | null;
  /** Called on entering any room, before its first message. `state.onEvent` hands those over. */
  listen?(state: RoomState, actions: RoomActions): void;
  /** Lazy parts that are fetched on entering any room, so that they show at once when they are due. */
  fetchAhead?: { fetch(): Promise<unknown> }[];
}

export interface DoorstepProps {
  room: RoomInfo;
  /** Whether the room is locked to this browser. */
  isShutOut: boolean;
  /** Does what Play does. */
  onEnter(): void;
}

export interface PageProps {
  /** The second part of the path. */
  id: string | undefined;
  /** The query, with its question mark. */
  search: string;
  features: readonly Feature[];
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
