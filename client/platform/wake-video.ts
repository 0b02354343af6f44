/**
 * Plain HTTP has no wake lock, but browsers keep the screen on for a video. They ignore a muted file, but not a
 * muted live stream, which they take for a call. This one is a single frame, so there is nothing to fetch or decode.
 */
export function addVideo(signal: AbortSignal): () => Promise<void> {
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
