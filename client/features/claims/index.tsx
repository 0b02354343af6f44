import type { JSX } from "preact";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { ownerToken } from "../../platform/owner.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazyExtra } from "../../ui/lazy.tsx";
import { asked } from "./asked.ts";

const AtTheDoor = lazyExtra(async () => (await import("./regulars.tsx")).AtTheDoor);
const InTheRoom = lazyExtra(async () => (await import("./regulars.tsx")).InTheRoom);
const Progress = lazyExtra(async () => (await import("./progress.tsx")).Progress);
const Inbox = lazyExtra(async () => (await import("./inbox.tsx")).Inbox);

const hasPlayed = ({ standings, lastMatch }: RoomInfo): boolean => standings.length > 0 || !!lastMatch;

const Overlay = (): JSX.Element => (
  <>
    {ownerToken.value && <Inbox />}
    {asked.value && <Progress key={asked.value.id} {...asked.value} />}
  </>
);

export const claims: Feature = {
  Overlay,
  Doorstep: (props) => (hasPlayed(props.room) ? <AtTheDoor {...props} /> : null),
  slots: { people: (props) => (hasPlayed(props.room) ? <InTheRoom {...props} /> : null) },
};
