import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP proxy on loopback that delays each direction, and can be cut or made to drop upgrade headers. */
export async function startDelayingProxy(target: string, oneWayMs: number) {
  const sockets = new Set();
  const proxy = {
    base: "",
    down: false,
    stripsUpgrades: false,
    cut() {
      proxy.down = true;
      for (const socket of sockets) socket.destroy();
    },
    stop() {
      proxy.cut();
      server.close();
    },
  };

  function forward(from, to) {
    sockets.add(from.setNoDelay());
    from.on("data", (data) => {
      const passed = proxy.stripsUpgrades
        ? Buffer.from(data.toString("latin1").replace(/^(Upgrade|Connection: Upgrade).*\r\n/gm, ""), "latin1")
        : data;
      setTimeout(() => to.write(passed), oneWayMs);
    });
    from.on("error", () => from.destroy());
    from.on("close", () => sockets.delete(from) && setTimeout(() => to.destroy(), oneWayMs));
  }

  const server = createServer((client) => {
    if (proxy.down) return client.destroy();
    const upstream = connect(Number(new URL(target).port), "127.0.0.1");
    forward(client, upstream);
    return forward(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  proxy.base = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
