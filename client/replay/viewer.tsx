import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Replay } from "../../shared/replay/file-format.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { createTerrain } from "../../shared/rules/terrain.ts";
import type { Picture } from "../board/painter.ts";
import { sharedRoot } from "../platform/api.ts";
import { download } from "../platform/download.ts";
import { replayPath } from "../platform/paths.ts";
import { router } from "../platform/router.ts";
import { siteRoot } from "../platform/site.ts";
import { FEED } from "../room/commentary.ts";
import { dateAndTime, describeDeath, describeOutcome } from "../room/wording.ts";
import { MatchClock } from "../screens/game/hud.tsx";
import { Standings } from "../screens/game/standings.tsx";
import { BoardCanvas } from "../screens/parts/board-canvas.tsx";
import { CopyField } from "../screens/parts/copy-field.tsx";
import { Dialog } from "../screens/parts/dialog.tsx";
import { useLoaded, useWatched } from "../screens/parts/hooks.ts";
import { IconButton } from "../screens/parts/icon.tsx";
import { realClock } from "../session/real-clock.ts";
import { Projector } from "./projector.ts";
import { Transport } from "./transport.tsx";
import { listenToViewerKeys } from "./viewer-keys.ts";

export interface OpenReplay {
  file: Blob;
  replay: Replay;
  /** `null` for a file, which no link can lead to. */
  matchId: string | null;
}

function tickFromAddress(): number | undefined {
  const tick = Number(new URLSearchParams(location.search).get("tick"));
  return Number.isInteger(tick) && tick > 0 ? tick : undefined;
}

function fileName({ preset, endedAt }: Replay): string {
  const minute = new Date(endedAt).toISOString().slice(0, 16).replace(/[T:]/g, "-");
  return `${preset}-${minute}.snakepit`;
}

function MomentDialog({ path, onClose }: { path: string; onClose(): void }): JSX.Element {
  const { value: root = siteRoot } = useLoaded(sharedRoot);
  return (
    <Dialog label="Link to this moment" onClose={onClose}>
      <CopyField link={root + path} label="Link" />
    </Dialog>
  );
}

function Captions({ projector, snapshot }: { projector: Projector; snapshot: Snapshot }): JSX.Element {
  const since = snapshot.tick - FEED.lastsMs / snapshot.tickMs;
  const deaths = projector.playback.deaths.filter(({ tick }) => tick > since && tick <= snapshot.tick);
  return (
    <>
      <ul class="feed" aria-label="Latest deaths" aria-live="polite">
        {deaths.slice(-FEED.lines).map(({ tick, event }) => (
          <li key={`${tick} ${event.id}`}>{describeDeath(snapshot, event, null)}</li>
        ))}
      </ul>
      <p class="hint" role="status">
        {describeOutcome(snapshot, null)}
      </p>
    </>
  );
}

export function Viewer({ file, replay, matchId }: OpenReplay): JSX.Element {
  const { settings } = replay;
  const projector = useWatched(
    useMemo(() => new Projector(replay, realClock.now, tickFromAddress()), [replay]),
  );
  const terrain = useMemo(() => createTerrain(settings), [settings]);
  const [sharing, setSharing] = useState(false);
  useLayoutEffect(() => listenToViewerKeys(projector), [projector]);

  const pictureAt = useCallback((): Picture | null => {
    const view = projector.update();
    const followed = view?.snapshot.snakes.filter(({ id }) => id === projector.followedId) ?? [];
    const own = new Map(followed.map(({ id, name }) => [id, name]));
    return view && { view, settings, terrain, own, emoji: new Map() };
  }, [projector, settings, terrain]);

  const { snapshot, problem, tick } = projector;
  const share = (): void => {
    projector.step(0);
    setSharing(true);
  };
  return (
    <div class="game viewer">
      <header class="hud">
        <h1>
          {PRESETS[replay.preset].name} <span class="quiet small">{dateAndTime(replay.endedAt)}</span>
        </h1>
        <MatchClock snapshot={snapshot} settings={settings} />
      </header>
      <nav class="toolbar" aria-label="Replay">
        {matchId && <IconButton icon="link" label="Link to this moment" onClick={share} />}
        <IconButton icon="download" label="Download" onClick={() => download(file, fileName(replay))} />
        <IconButton icon="leave" label="Home" onClick={() => router.go("/")} />
      </nav>
      <main class="stage">
        <div class="board">
          <BoardCanvas pictureAt={pictureAt} label="The board" />
          <div class="overlay">{snapshot && <Captions projector={projector} snapshot={snapshot} />}</div>
        </div>
        <p class="problem" role="alert">
          {problem}
        </p>
        <Transport projector={projector} />
      </main>
      <aside class="side">
        <Standings snapshot={snapshot} settings={settings} follower={projector} />
      </aside>
      {sharing && matchId && (
        <MomentDialog path={replayPath(matchId, tick)} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
