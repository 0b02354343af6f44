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

/**
 * Plain HTTP has no wake lock, but browsers keep the screen on for a video. They ignore a muted file, but not a
 * muted live stream, which they take for a call. This one is a single frame, so there is nothing to fetch or decode.
 */
function videoPlayer(signal: AbortSignal): () => Promise<void> {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const context = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  // Chrome counts a video only while it is in view.
  video.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;opacity:.01;pointer-events:none";
  document.body.append(video);
  signal.addEventListener("abort", () => {
    video.remove();
    for (const track of stream.getTracks()) track.stop();
  });
  return async () => {
    if (!video.paused) return;
    context?.fillRect(0, 0, 2, 2);
    await video.play();
  };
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
