import type { JSX } from "preact";
import { ownerToken } from "../../platform/owner.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazyExtra } from "../../ui/lazy.tsx";
import { asked } from "./asked.ts";

const AtTheDoor = lazyExtra(async () => (await import("./regulars.tsx")).AtTheDoor);
const InTheRoom = lazyExtra(async () => (await import("./regulars.tsx")).InTheRoom);
const Progress = lazyExtra(async () => (await import("./progress.tsx")).Progress);
const Inbox = lazyExtra(async () => (await import("./inbox.tsx")).Inbox);

const Overlay = (): JSX.Element => (
  <>
    {ownerToken.value && <Inbox />}
    {asked.value && <Progress key={asked.value.id} {...asked.value} />}
  </>
);

export const claims: Feature = {
  Overlay,
  Doorstep: (props) => (props.room.standings.length > 0 ? <AtTheDoor {...props} /> : null),
  slots: { people: (props) => (props.room.standings.length > 0 ? <InTheRoom {...props} /> : null) },
};
