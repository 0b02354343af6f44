import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/** Below those that a system hands out by itself, to a listener on port 0 or to an outgoing connection. */
const PORTS = { first: 20_000, pairs: 6000 };

async function listenOn(port: number) {
  const server = createServer().listen(port, "127.0.0.1").unref();
  try {
    await once(server, "listening");
    return server;
  } catch (error) {
    if (error.code !== "EADDRINUSE") throw error;
    return null;
  }
}

/** For a program whose address must be known before it starts, or stay the same when it starts again. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = PORTS.first + 2 * randomInt(PORTS.pairs);
    // Its neighbour is held until this process ends, which tells other workers that the port is spoken for.
    const trial = (await listenOn(port + 1)) && (await listenOn(port));
    if (!trial) continue;
    await once(trial.ref().close(), "close");
    return port;
  }
}
