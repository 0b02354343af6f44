import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../shared/replay/file-format.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { BoardCanvas } from "../../board/board-canvas.tsx";
import type { Picture } from "../../board/picture.ts";
import { type Finale, finaleOf } from "../../games/finale.ts";
import { replayPath, router, siteRoot } from "../../platform/router.ts";
import { SITE_REFRESH_MS, sharedRoot } from "../../platform/site.ts";
import { MatchClock } from "../../room/play/hud.tsx";
import { FinaleBanner } from "../../room/play/overlay.tsx";
import { Standings } from "../../room/play/standings.tsx";
import { FEED } from "../../room/state/commentary.ts";
import { clocksOf } from "../../room/state/figures.ts";
import { computedByValue } from "../../room/state/state.ts";
import { describeDeath, describeOutcome, repeatsHeadOn } from "../../room/wording/events.ts";
import { dateAndTime } from "../../room/wording/format.ts";
import { realClock } from "../../session/clock-sync.ts";
import { Lead } from "../../session/lead.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { saveFile } from "../../ui/save-file.tsx";
import { t } from "../../words/t.ts";
import type { ClipDialogProps } from "../club/clips/clip-dialog.tsx";
import { listenToViewerKeys, PlaybackControls } from "./playback-controls.tsx";
import { ReplayPlayer } from "./replay-player.ts";

const ClipDialog = lazy(async () => (await import("../club/clips/clip-dialog.tsx")).ClipDialog);

/** A clip of the moment on show starts this long before it, since people pause after what they liked. */
const CLIP_LEAD_MS = 3000;

export interface OpenReplay {
  file: Blob;
  replay: Replay;
  /** `null` for a file, which no link can lead to. */
  matchId: string | null;
}

const asksForClip = (): boolean => new URLSearchParams(location.search).has("clip");

function tickFromAddress(): number | undefined {
  const tick = Number(new URLSearchParams(location.search).get("tick"));
  return Number.isInteger(tick) && tick > 0 ? tick : undefined;
}

/** Without its ending. */
function fileName({ preset, endedAt }: Replay): string {
  const minute = new Date(endedAt).toISOString().slice(0, 16).replace(/[T:]/g, "-");
  return `${preset}-${minute}`;
}

interface MomentDialogProps {
  matchId: string;
  player: ReplayPlayer;
  onClose(): void;
}

function MomentDialog({ matchId, player, onClose }: MomentDialogProps): JSX.Element {
  const { value: root = siteRoot } = useLoaded(sharedRoot, SITE_REFRESH_MS);
  return (
    <Dialog label={t("Link to this moment")} onClose={onClose}>
      <CopyField link={root + replayPath(matchId, player.tick.value)} label={t("Link")} />
    </Dialog>
  );
}

interface CaptionTexts {
  deaths: { key: string; text: string }[];
  /** The outcome, or before it the rule of a finale. */
  status: string | undefined;
}

/** The latest deaths and the outcome, in words. */
function captionsOf({ snapshot: { value: snapshot }, playback }: ReplayPlayer): CaptionTexts | null {
  if (!snapshot) return null;
  const since = snapshot.tick - FEED.lastsMs / snapshot.tickMs;
  const deaths = playback.deaths
    .filter(({ tick }) => tick > since && tick <= snapshot.tick)
    .filter(({ tick, event }, _, recent) => {
      const events = recent.flatMap((death) => (death.tick === tick ? death.event : []));
      return !repeatsHeadOn(event, events, null);
    })
    .slice(-FEED.lines)
    .map(({ tick, event }) => ({ key: `${tick} ${event.id}`, text: describeDeath(snapshot, event, null) }));
  return {
    deaths,
    status: describeOutcome(snapshot, null) || finaleOf(snapshot, playback.replay.settings)?.rule,
  };
}

function Captions({ player }: { player: ReplayPlayer }): JSX.Element {
  const captions = useMemo(() => computedByValue(() => captionsOf(player)), [player]).value;
  return (
    <div class="notes">
      <p class="hint" role="status">
        {captions?.status}
      </p>
      <ul class="feed" aria-label={t("Latest deaths")} aria-live="polite">
        {captions?.deaths.map(({ key, text }) => (
          <li key={key}>{text}</li>
        ))}
      </ul>
    </div>
  );
}

function Banner({ finale: { value: finale } }: { finale: ReadonlySignal<Finale | null> }): JSX.Element {
  return <div class="overlay">{finale?.isFresh && <FinaleBanner {...finale} />}</div>;
}

export function Viewer({ file, replay, matchId }: OpenReplay): JSX.Element {
  const { settings } = replay;
  const [clip, setClip] = useState<ClipDialogProps["opening"] | null>(asksForClip() ? {} : null);
  const player = useMemo(
    () => new ReplayPlayer(replay, realClock.now, asksForClip() ? 1 : tickFromAddress()),
    [replay],
  );
  const clocks = useMemo(
    () => computedByValue(() => clocksOf(player.snapshot.value, settings)),
    [player, settings],
  );
  const finale = useMemo(() => computedByValue(() => clocks.value.finale), [clocks]);
  const standings = useMemo(() => computedByValue(() => player.standings), [player]);
  const [sharing, setSharing] = useState(false);
  useLayoutEffect(() => listenToViewerKeys(player), [player]);

  const [lead] = useState(() => new Lead());
  const pictureAt = useCallback((): Picture | null => {
    const view = player.update();
    if (!view) return null;
    const terrain = player.terrainAt(view.snapshot);
    const followed = view.snapshot.snakes.filter(({ id }) => id === player.followedId.peek());
    const own = new Map(followed.map(({ id, name }) => [id, name]));
    const { finalCrash: crash, busy } = player;
    lead.observe(view.snapshot, settings);
    const leaders = lead.ids;
    return { view, settings, preset: replay.preset, terrain, own, emoji: new Map(), leaders, crash, busy };
  }, [player, lead, settings, replay.preset]);

  const share = (): void => {
    player.step(0);
    setSharing(true);
  };
  const clipThisMoment = (): void => {
    player.step(0);
    const fromMs = Math.max(0, (player.snapshot.value?.time ?? 0) - CLIP_LEAD_MS);
    setClip({ fromMs, starId: player.followedId.value ?? undefined });
  };
  return (
    <div class="game viewer">
      <header class="hud">
        <h1>
          {t(PRESETS[replay.preset].name)} <span class="quiet small">{dateAndTime(replay.endedAt)}</span>
        </h1>
        <MatchClock clocks={clocks} />
      </header>
      <nav class="toolbar" aria-label={t("Replay")}>
        {matchId && <IconButton icon="link" label={t("Link to this moment")} onClick={share} />}
        <IconButton icon="cut" label={t("Make a GIF")} onClick={clipThisMoment} />
        <IconButton
          icon="download"
          label={t("Download")}
          onClick={() => saveFile(file, `${fileName(replay)}.snakepit`)}
        />
        <IconButton icon="leave" label={t("Home")} onClick={() => router.go("/")} />
      </nav>
      <Captions player={player} />
      <main class="playfield">
        <div class="board">
          <BoardCanvas pictureAt={pictureAt} label={t("The board")} turns />
          <Banner finale={finale} />
        </div>
        <p class="problem" role="alert">
          {player.problem.value}
        </p>
      </main>
      <PlaybackControls player={player} />
      <aside class="side">
        <Standings standings={standings} settings={settings} follower={player} />
      </aside>
      {/* The replay's length is known bit by bit, and `lastTick` tells of each. */}
      {clip && player.lastTick.value > 0 && (
        <ClipDialog
          replay={replay}
          durationMs={player.playback.durationMs}
          name={fileName(replay)}
          opening={clip}
          onClose={() => setClip(null)}
        />
      )}
      {sharing && matchId && (
        <MomentDialog matchId={matchId} player={player} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
