import { type Projector, SPEEDS } from "./projector.ts";

const JUMP_MS = 5000;

function changeSpeed(projector: Projector, by: number): void {
  projector.setSpeed(SPEEDS[(SPEEDS as readonly number[]).indexOf(projector.speed) + by]);
}

function jump(projector: Projector, way: number): void {
  projector.seek(projector.tick + way * Math.round(JUMP_MS / projector.playback.replay.settings.tickMs));
}

const COMMANDS: Record<string, (projector: Projector) => void> = {
  " ": (projector) => projector.togglePlaying(),
  ArrowLeft: (projector) => projector.step(-1),
  ArrowRight: (projector) => projector.step(1),
  PageUp: (projector) => jump(projector, -1),
  PageDown: (projector) => jump(projector, 1),
  Home: (projector) => projector.seek(1),
  End: (projector) => projector.seek(Infinity),
  ArrowDown: (projector) => changeSpeed(projector, -1),
  ArrowUp: (projector) => changeSpeed(projector, 1),
  p: (projector) => projector.showPreviousDeath(),
  n: (projector) => projector.showNextDeath(),
};

/** Returns the way to stop. Lists and dialogs keep their keys, and buttons keep Space. */
export function listenToViewerKeys(projector: Projector): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const command = COMMANDS[key] ?? COMMANDS[key.toLowerCase()];
    const kept =
      target instanceof Element && target.closest(`select, dialog${key === " " ? ", button" : ""}`);
    if (!command || kept || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command(projector);
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
