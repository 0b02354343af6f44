// The part of the sound that is in the first load. The rest comes with a room.
import { preferences } from "../platform/preferences.ts";
import type { TuneName } from "./tunes.ts";

export const speaker: {
  /** `null` until a gesture has allowed sound. */
  audio: AudioContext | null;
  /** The open room's way to play a tune. */
  play?: (tune: TuneName) => void;
} = { audio: null };

/** Starts the audio at the first touch, click or key, because browsers allow no sound before one. */
export function unlockSoundOnGesture(): void {
  const unlock = (): void => {
    if (preferences.value.muted) return;
    speaker.audio ??= new AudioContext();
    if (speaker.audio.state !== "running") void speaker.audio.resume();
  };
  // A swipe makes no click, and browsers differ in which end of a touch they accept.
  for (const type of ["pointerup", "touchend", "click", "keyup"]) addEventListener(type, unlock);
}

/** For what happens in a room but not on its board. */
export const playSound = (tune: TuneName): void => speaker.play?.(tune);
