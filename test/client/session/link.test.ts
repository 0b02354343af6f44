import { expect, test } from "vitest";
import { Link } from "../../../client/session/link.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { createPit } from "../../support/pit.ts";

const TRIP_MS = 50;
const ABNORMAL_CLOSE = 1006;

/** A link to a cluster. `owner` is the node that `locate` names, or `null` while HTTP fails. */
function cluster(nodes) {
  const { clock } = createPit();
  const world = { clock, nodes, owner: "a", statuses: new Set(), handshakes: 0, socket: null };
  const network = {
    locate: (answer) =>
      clock.after(TRIP_MS, () =>
        answer(world.owner ? { found: true, socketUrl: world.owner } : { found: false, gone: false }),
      ),
    open(node, events) {
      world.handshakes++;
      world.socket = events;
      const close = clock.after(TRIP_MS, () => {
        if (nodes[node] === "refuses") events.closed(ABNORMAL_CLOSE);
        if (nodes[node] !== "works") return;
        events.opened();
        events.received("welcome");
      });
      return { send() {}, close };
    },
  };
  const link = new Link({
    network,
    clock,
    random: () => 0.999,
    opened() {},
    received: () => link.confirm(),
    statusChanged: () => world.statuses.add(link.status),
  });
  clock.advance(5000);
  return Object.assign(world, {
    link,
    msToReturn: () => clock.advanceUntil(() => link.status === "online", 60_000),
  });
}

test.each(["refuses", "hangs"])(
  "when a dead node %s handshakes, the link follows the room to another",
  (fault) => {
    const world = cluster({ a: "works", b: "works" });
    world.nodes.a = fault;
    world.socket.closed(ABNORMAL_CLOSE);
    world.clock.advance(6500);
    world.owner = "b";
    expect(world.msToReturn()).toBeLessThan(1300);
    expect([...world.statuses]).toEqual(["online", "reconnecting"]);
    expect(world.handshakes).toBeLessThan(12);
  },
);

test.each(["roomMoved", "tryLater", "serverStopping"])("a close for %s means: ask again", (reason) => {
  const world = cluster({ a: "works", b: "works" });
  world.owner = "b";
  world.nodes.a = "hangs";
  world.socket.closed(CLOSE_CODES[reason]);
  expect(world.link.status).toBe("reconnecting");
  expect(world.msToReturn()).toBeLessThan(300);
});

test("after an hour's outage the link is back within 3 s of the server", () => {
  const world = cluster({ a: "works" });
  world.owner = null;
  world.socket.closed(CLOSE_CODES.serverStopping);
  world.clock.advance(3_600_000);
  world.owner = "a";
  expect(world.msToReturn()).toBeLessThan(3000);
});

test("sockets count as blocked only if none has ever opened, and are still tried", () => {
  const world = cluster({ a: "refuses" });
  expect(world.link.status).toBe("blocked");
  world.nodes.a = "works";
  expect(world.msToReturn()).toBeLessThan(3000);
});

test("a link that is online asks nothing more", () => {
  const world = cluster({ a: "works", b: "works" });
  world.owner = "b";
  world.clock.advance(60_000);
  expect(world.handshakes).toBe(1);
});
