import { Failure, fail } from "./lifetime.ts";
import { composeFrame } from "./play/frame.ts";
import { handleKey } from "./play/keys.ts";
import { News } from "./play/news.ts";
import { Screen } from "./play/screen.ts";
import { networkFor } from "./room/network.ts";
import { roomCommand, startSession } from "./room/session.ts";

/** The player's own snake moves by the clock, between messages. Only rows that change are written. */
const FRAME_MS = 20;

async function play(link: string, { name }: { name?: string }): Promise<void> {
  const network = await networkFor(link);
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Failure("Playing needs a terminal for both input and output.");

  const news = new News();
  const session = startSession({
    network,
    identity: { name },
    predict: true,
    onEvent: (event) => news.hear(event, session.playerId, performance.now()),
    onEnd() {
      clearInterval(frames);
      screen.restore();
    },
  });
  const screen: Screen = new Screen((key) => handleKey(session, key));
  const frames: NodeJS.Timeout = setInterval(
    () => screen.show(composeFrame(screen.size, session, news, performance.now())),
    FRAME_MS,
  );
}

await roomCommand("play", "play in this terminal").action(play).parseAsync().catch(fail);
