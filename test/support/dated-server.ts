// A real server on a manual clock, whose date follows that clock.
import { Workload } from "../../server/workload/workload.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { turnFor } from "./daily.ts";
import { ManualClock } from "./manual-clock.ts";
import { person, visitorsOf } from "./pit.ts";
import { postRoom, serveThisTest } from "./sockets.ts";

export async function serveAt(time, options = {}) {
  const clock = new ManualClock();
  const wallTime = () => Date.parse(time) + clock.now();
  const server = await serveThisTest({ clock, wallTime, ...options });
  const { join } = visitorsOf(server.registry, { clock, workload: new Workload(clock) });

  async function get(path, name = "Ann") {
    const response = await fetch(server.base + path, { headers: { "snakepit-secret": person(name).secret } });
    return { status: response.status, ...(await response.json()) };
  }

  function visit(code, name, fields = {}) {
    const room = server.registry.find(code);
    const peer = join(room, { ...person(name), ...fields });
    /** Steers until the snake has eaten this many more. */
    const eat = (count) => {
      const { game } = room.match;
      const [{ body }] = game.snakes;
      for (const length = body.length + count; body.length < length; clock.advance(game.tickMs)) {
        const direction = room.phase === "playing" && turnFor(room);
        if (direction) peer.send({ type: "turn", direction });
        if (!game.snakes[0].body) throw new Error("The snake crashed.");
      }
    };
    /** Ends the attempt, and returns its result. */
    const retry = () => {
      peer.send({ type: "retry" });
      return room.describe().lastMatch.results[0];
    };
    return { room, peer, eat, retry };
  }

  const enter = async (name, daily = true, fields = {}) =>
    visit((await postRoom(server.base, { daily })).code, name, fields);

  async function ghostResults(id) {
    const file = await (await fetch(`${server.base}/api/daily/ghosts/${id}`)).arrayBuffer();
    return new Playback(readReplay(new Uint8Array(file), { hasHashes: false })).results();
  }

  async function play(name, count, daily = true) {
    const { eat, retry, peer } = await enter(name, daily);
    eat(count);
    const result = retry();
    peer.send({ type: "leave" });
    return result;
  }

  return { ...server, clock, get, visit, enter, play, ghostResults };
}
