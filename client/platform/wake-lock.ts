// Keeps the screen on while nobody touches it.

/** Returns a function that takes the browser's wake lock, unless it is held or on its way. */
function wakeLockTaker(signal: AbortSignal): () => Promise<void> {
  let lock: WakeLockSentinel | null = null;
  let isAsking = false;
  signal.addEventListener("abort", () => void lock?.release());
  return async () => {
    if (isAsking || lock?.released === false) return;
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").finally(() => {
      isAsking = false;
    });
    if (signal.aborted) await lock.release();
  };
}

/** Returns a function that plays the video that stands in for a wake lock. Only a page with none fetches it. */
function videoPlayer(signal: AbortSignal): () => Promise<void> {
  const added = import("./wake-video.ts").then(({ addVideo }) => (signal.aborted ? null : addVideo(signal)));
  const play = added.catch(() => null);
  return async () => (await play)?.();
}

/** Keeps the screen on until the function that it returns is called. */
export function keepAwake(): () => void {
  const wanted = new AbortController();
  const { signal } = wanted;
  const hold = "wakeLock" in navigator ? wakeLockTaker(signal) : videoPlayer(signal);
  // A browser may refuse, as when the battery is low. The screen then sleeps as usual.
  const tryToHold = (): void => void (document.hidden || hold().catch(() => null));
  // Hiding the tab ends the hold, and Safari may grant one only during a tap or a key press.
  for (const type of ["visibilitychange", "pointerup", "keyup"]) {
    document.addEventListener(type, tryToHold, { signal, capture: true });
  }
  tryToHold();
  return () => wanted.abort();
}
