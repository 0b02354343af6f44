// The browser's real session against a real connection, over an ordered link on a manual clock.
import { Session } from "../../client/session/session.ts";
import { Connection } from "../../server/socket/connection.ts";
import { createRandom, nextFraction } from "../../shared/rules/random.ts";
import { LOOPBACK, unrecorded } from "./pit.ts";

const STALL = { everyMs: 10_000, lastsMs: 400 };
/** TCP's handshake, then the request. */
const ROUND_TRIPS_TO_CONNECT = 2;

export function simulatedLink(
  { clock, registry, workload },
  room,
  { roundTripMs = 0, jitterMs = 0, stalls = false, seed = 1 } = {},
) {
  const random = createRandom(seed);
  let era = 0;
  let down = false;
  let stalledUntil = 0;
  let hangUp = () => {};

  function arrival() {
    const at = clock.now() + Math.max(0, roundTripMs / 2 + (2 * nextFraction(random) - 1) * jitterMs);
    const intoStall = (at + STALL.everyMs / 2) % STALL.everyMs;
    return stalls && intoStall < STALL.lastsMs ? at + STALL.lastsMs - intoStall : at;
  }

  /** One direction of one connection. A cut kills it for good, silently: the worst case. */
  function pipe() {
    const born = down ? -1 : era;
    const inFlight = [];
    let lastAt = 0;
    return (deliver) => {
      lastAt = Math.max(lastAt, arrival(), stalledUntil);
      inFlight.push(deliver);
      clock.after(lastAt - clock.now(), () => born === era && inFlight.shift()());
    };
  }

  function connect(there, back, done, trips = ROUND_TRIPS_TO_CONNECT) {
    there(() => back(() => (trips > 1 ? connect(there, back, done, trips - 1) : done())));
  }

  const link = {
    /** Changes each binary frame on its way to the client. */
    tamper: (frame) => frame,
    refusesSockets: false,
    cut() {
      era++;
      down = true;
    },
    /** A cut that the connection outlives: what is sent meanwhile comes all at once. */
    stall(ms) {
      stalledUntil = clock.now() + ms;
    },
    restore() {
      down = false;
    },
    /** Both ends learn that the socket has closed. */
    drop: () => hangUp(),

    locate(answer) {
      let wanted = true;
      const reply = () =>
        registry.find(room.code) ? { found: true, socketUrl: "" } : { found: false, gone: true };
      connect(pipe(), pipe(), () => wanted && answer(reply()));
      return () => {
        wanted = false;
      };
    },

    open(_, events) {
      const [there, back] = [pipe(), pipe()];
      let open = true;
      let connection = null;
      const toClient = (deliver) => back(() => open && deliver());
      const wire = {
        bufferedAmount: 0,
        send(data) {
          toClient(() => events.received(typeof data === "string" ? data : link.tamper(data)));
        },
        ping: () => toClient(() => there(() => connection.spend(1) && connection.receivePong())),
        close: (code) => toClient(() => events.closed(code)),
        terminate() {
          clock.after(0, () => connection?.ended());
          wire.close(1006);
        },
      };
      hangUp = wire.terminate;
      connect(there, back, () => {
        if (!open) return;
        if (link.refusesSockets) return events.closed(1006);
        connection = new Connection(wire, clock, () => registry.find(room.code), {
          workload,
          identify: unrecorded,
          source: LOOPBACK,
        });
        events.opened();
      });
      return {
        send: (text) => there(() => connection.receive(text)),
        close() {
          open = false;
          there(() => connection?.ended());
        },
      };
    },
  };
  return link;
}

/** The player's clock is far from the server's, and runs slightly fast. */
const CLOCK = { offsetMs: 987_654, rate: 1.0001 };

export function simulatedPlayer(pit, room, { predict = true, identity = {}, ...conditions } = {}) {
  const link = simulatedLink(pit, room, conditions);
  const random = createRandom(conditions.seed ?? 1);
  const events = [];
  let running = true;
  const clock = {
    now: () => pit.clock.now() * CLOCK.rate + CLOCK.offsetMs,
    after: (delayMs, run) => pit.clock.after(delayMs, () => running && run()),
  };
  const onEvent = (event) => event.type === "snapshot" || events.push(event);
  const session = new Session({
    network: link,
    clock,
    random: () => nextFraction(random),
    identity,
    predict,
    onEvent,
  });
  return {
    link,
    session,
    events,
    /** The page goes away, as in a reload. `silently`, its socket does not even close. Returns its token. */
    unload({ silently = false } = {}) {
      running = false;
      if (!silently) link.drop();
      link.cut();
      return { token: events.findLast(({ type }) => type === "welcome")?.token ?? identity.token };
    },
  };
}
