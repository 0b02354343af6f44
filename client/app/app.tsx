import type { JSX } from "preact";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { msg } from "../../shared/words.ts";
import { LazyDaily } from "../features/daily/later.ts";
import type { EditorProps } from "../features/editor/editor.tsx";
import { LazyEditor } from "../features/editor/lazy-editor.ts";
import { DisconnectedScreen } from "../features/home/disconnected-screen.tsx";
import { Home } from "../features/home/home.tsx";
import { JoinScreen } from "../features/home/join-screen.tsx";
import { LazyCarry, LazyLadder } from "../features/ladder/later.ts";
import { router } from "../platform/router.ts";
import { ticketFor } from "../platform/tickets.ts";
import { showTitle } from "../platform/title.ts";
import { hostRoom, modeFromQuery } from "../room/entering.ts";
import { passwordQuestion } from "../room/password.ts";
import { lazy } from "../ui/lazy.tsx";
import { t } from "../words/t.ts";
import { RoomScreen } from "./room-screen.tsx";

const LazyScores = lazy(async () => (await import("../features/scores/scores.tsx")).Scores);
const LazyReplay = lazy(async () => (await import("../features/replay/replay-screen.tsx")).ReplayScreen);

const LazyCup = lazy(async () => (await import("../features/cup/cup-page.tsx")).CupPage);
const LazyAdmin = lazy(async () => (await import("../features/moderation/admin.tsx")).Admin);
const PasswordDialog = lazy(
  async () => (await import("../features/home/password-dialog.tsx")).PasswordDialog,
);

const MAP_USES: EditorProps["uses"] = {
  [msg("Try it now")]: (map, seats) => hostRoom({ settings: { map, ...seats } }),
  [msg("Use in a room")]: (map, seats) => hostRoom({ settings: { map, ...seats, autoStart: false } }),
};

const TITLES = new Map([
  ["editor", msg("Map editor")],
  ["scores", msg("Scores")],
  ["daily", msg("Daily challenge")],
  ["replay", msg("Replay")],
  ["cup", msg("The cup")],
  ["ladder", msg("The ladder")],
]);

function Screen(): JSX.Element {
  const { path, search } = router.address.value;
  const [, section = "", id] = path.split("/");
  // A room's screens give the tab its name.
  if (section !== "r") showTitle(t(TITLES.get(section) ?? ""));
  if (path === "/") return <Home />;
  if (section === "editor") return <LazyEditor uses={MAP_USES} onClose={() => router.go("/")} />;
  if (section === "scores") return <LazyScores />;
  if (section === "daily") return <LazyDaily key={search} search={search} />;
  if (section === "admin") return <LazyAdmin />;
  if (section === "replay") return <LazyReplay matchId={id || null} />;
  if (section === "cup" && id) return <LazyCup id={id} />;
  if (section === "ladder") return <LazyLadder stageId={id} />;
  if (section === "carry") return <LazyCarry />;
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
    <>
      <Screen />
      {passwordQuestion.value && <PasswordDialog />}
    </>
  );
}
