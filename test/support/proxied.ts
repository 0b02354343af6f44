import { startServer } from "../../server/app/start-server.ts";
import { documentedConfig, edit, startNginx } from "./nginx.ts";
import { freePort } from "./ports.ts";
import { storeInThisThread } from "./sockets.ts";

/**
 * Snakepit behind nginx as docs/proxies.md sets them up, but for `mistakes` in the configuration and the
 * `flags` that a function of the proxy's port changes. It lasts as long as the test whose context is given.
 */
export async function behindNginx({ onTestFinished }, { mistakes = {}, flags = () => ({}) } = {}) {
  const port = await freePort();
  const root = `https://127.0.0.1:${port}/snake`;
  const server = await startServer({
    // Nothing else may answer there once a test has stopped it.
    port: await freePort(),
    host: "127.0.0.1",
    logLevel: "error",
    basePath: "/snake",
    publicUrl: root,
    trustProxy: ["loopback"],
    store: await storeInThisThread(),
    ...flags(port),
  });
  onTestFinished(() => server.stop());
  const config = edit(documentedConfig("docs/proxies.md"), mistakes);
  const nginx = await startNginx(edit(config, { "http://127.0.0.1:3000": server.addresses.local }), port);
  onTestFinished(() => nginx.stop());
  return { root, server, certificate: nginx.certificate };
}
