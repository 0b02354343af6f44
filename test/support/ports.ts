import { once } from "node:events";
import { createServer } from "node:net";

/** For a program whose address must be known before it starts, or stay the same when it starts again. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
