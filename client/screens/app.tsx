import type { JSX } from "preact";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { router } from "../platform/router.ts";
import { currentPath } from "../platform/site.ts";
import { ticketFor } from "../platform/tickets.ts";
import { hostRoom, modeFromAddress } from "../room/entering.ts";
import { Door } from "./home/door.tsx";
import { Farewell } from "./home/farewell.tsx";
import { Home } from "./home/home.tsx";
import { PasswordDialog } from "./home/password-dialog.tsx";
import { useWatched } from "./parts/hooks.ts";
import { LazyEditor, LazyReplay, LazyScores } from "./parts/lazy.tsx";
import { RoomScreen } from "./room/room-screen.tsx";

const MAP_USES = {
  "Try it now": (map: string) => hostRoom({ settings: { map } }),
  "Use in a room": (map: string) => hostRoom({ settings: { map, autoStart: false } }),
};

function Screen(): JSX.Element {
  useWatched(router);
  const path = currentPath();
  const [, section, matchId] = path.split("/");
  if (path === "/") return <Home />;
  if (section === "editor") return <LazyEditor uses={MAP_USES} onClose={() => router.go("/")} />;
  if (section === "scores") return <LazyScores />;
  if (section === "replay") return <LazyReplay matchId={matchId || null} />;
  const code = readRoomCode(path.replaceAll("%20", ""));
  if (!code) return <Farewell ending="gone" />;
  const ticket = ticketFor(code);
  const mode = modeFromAddress();
  return ticket ? (
    <RoomScreen key={code} ticket={ticket} mode={mode} />
  ) : (
    <Door key={code} code={code} mode={mode} />
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Screen />
      <PasswordDialog />
    </>
  );
}
