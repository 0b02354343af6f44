import type { JSX } from "preact";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { MoreLookPickers } from "../menu/profile.tsx";
import { router, showTitle } from "../platform/router.ts";
import { ticketFor } from "../platform/tickets.ts";
import { modeFromQuery } from "../room/entering.ts";
import { t } from "../words/t.ts";
import { DisconnectedScreen } from "./disconnected-screen.tsx";
import { FEATURES } from "./features.ts";
import { JoinScreen } from "./join-screen.tsx";
import { PasswordDialog } from "./password-dialog.tsx";
import { RoomScreen } from "./room-screen.tsx";

const PAGES = new Map(FEATURES.flatMap(({ pages = {} }) => Object.entries(pages)));
const LOOK_PICKERS = FEATURES.flatMap(({ LookPicker }) => LookPicker ?? []);

function Screen(): JSX.Element {
  const { path, search } = router.address.value;
  const [, section = "", id] = path.split("/");
  const page = PAGES.get(section);
  // A room's screens give the tab its name.
  if (section !== "r") showTitle(page?.title && t(page.title));
  if (page) return <page.Page id={id} search={search} features={FEATURES} />;
  const code = readRoomCode(path.replaceAll("%20", ""));
  if (!code) return <DisconnectedScreen ending="gone" />;
  const ticket = ticketFor(code);
  const mode = modeFromQuery(search);
  return ticket ? (
    <RoomScreen key={code} ticket={ticket} mode={mode} />
  ) : (
    <JoinScreen key={code} code={code} mode={mode} />
  );
}

export function App(): JSX.Element {
  return (
    <MoreLookPickers.Provider value={LOOK_PICKERS}>
      <Screen />
      <PasswordDialog />
      {FEATURES.map(({ Overlay }, index) => Overlay && <Overlay key={index} />)}
    </MoreLookPickers.Provider>
  );
}
