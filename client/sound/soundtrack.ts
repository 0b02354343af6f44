// Plays one room, for as long as it is open. Ticks drive the music, so it stops whenever they do.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { isTurned } from "../input/orientation.ts";
import { preferences } from "../platform/preferences.ts";
import type { Lead } from "../session/lead.ts";
import { Hearing, type Listener } from "./hearing.ts";
import { Composer, tensionOf } from "./music.ts";
import { speaker } from "./speaker.ts";
import { Synthesiser } from "./synthesiser.ts";

interface Room {
  lead: Lead;
  onSnapshot(listener: (snapshot: Snapshot) => void): () => void;
  settings(): Settings | undefined;
  listener(): Omit<Listener, "isTurned">;
}

/** The music is written this far beyond the next tick, so that a late one leaves no gap. */
const AHEAD_SECONDS = 0.2;

export function playRoom(room: Room, signal: AbortSignal): void {
  const hearing = new Hearing(room.lead);
  const composer = new Composer();
  let synthesiser: Synthesiser | undefined;
  let tension: number | null = null;
  let volumes = "";

  /** The synthesiser, with its volumes up to date, unless nothing may sound. */
  function tuneUp(): Synthesiser | undefined {
    if (speaker.audio?.state !== "running") return undefined;
    synthesiser ??= new Synthesiser(speaker.audio);
    const { muted, effectsVolume, musicVolume } = preferences.peek();
    const effects = muted ? 0 : effectsVolume;
    const music = muted || document.hidden || tension === null ? 0 : musicVolume;
    if (volumes !== `${effects} ${music}`) synthesiser.setVolumes(effects / 100, music / 100);
    volumes = `${effects} ${music}`;
    return muted ? undefined : synthesiser;
  }

  speaker.play = (tune) => {
    if (tune === "chime") tuneUp()?.play({ tune, level: 1, pan: 0 });
    else if (!document.hidden && !room.listener().ownOnly) tuneUp()?.play({ tune, level: 0.6, pan: 0 });
  };

  const stopHearing = room.onSnapshot((snapshot) => {
    const settings = room.settings();
    if (!settings) return;
    const listener = { ...room.listener(), isTurned: isTurned.peek() };
    const cues = hearing.observe(snapshot, settings, listener);
    tension = tensionOf(snapshot, settings, listener);
    const player = tuneUp();
    if (!player || !speaker.audio || document.hidden) return;
    const { effectsVolume, musicVolume } = preferences.peek();
    if (effectsVolume > 0) for (const cue of cues) player.play(cue);
    if (tension === null || musicVolume === 0) return;
    const now = speaker.audio.currentTime;
    const until = now + snapshot.tickMs / 1000 + AHEAD_SECONDS;
    for (const note of composer.compose(tension, now, until)) player.playMusic(note);
  });
  const stopTuning = preferences.subscribe(tuneUp);
  document.addEventListener("visibilitychange", tuneUp, { signal });
  signal.addEventListener("abort", () => {
    stopHearing();
    stopTuning();
    synthesiser?.close();
    speaker.play = undefined;
  });
}
