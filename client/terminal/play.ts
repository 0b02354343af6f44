import { realClock } from "../session/clock-sync.ts";
import { Failure, fail } from "./lib/process.ts";
import { composeFrame } from "./play/frame.ts";
import { createBurst, handleKey } from "./play/keys.ts";
import { MessageLine } from "./play/message-line.ts";
import { Screen } from "./play/screen.ts";
import { networkFor } from "./room/network.ts";
import { roomCommand, startSession } from "./room/session.ts";

/**
 * The screen is drawn on a timer, because the player's own snake moves between messages. Only rows that changed
 * are written.
 */
const FRAME_MS = 20;

async function play(link: string, { name }: { name?: string }): Promise<void> {
  const network = await networkFor(link);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Failure("Playing needs a terminal for both input and output.");

  const messages = new MessageLine();
  const session = startSession({
    network,
    identity: { name },
    predict: true,
    onEvent: (event) => messages.observe(event, session.playerId, performance.now()),
    onEnd() {
      clearInterval(frames);
      screen.restore();
    },
  });
  const burst = createBurst(session, realClock);
  const screen: Screen = new Screen((key) => handleKey(session, key, burst));
  const frames: NodeJS.Timeout = setInterval(
    () => screen.show(composeFrame(screen.size, session, messages, performance.now())),
    FRAME_MS,
  );
}

await roomCommand("play", "play in this terminal").action(play).parseAsync().catch(fail);
