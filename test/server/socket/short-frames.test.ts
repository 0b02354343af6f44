import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Sender, WebSocketServer } from "ws";
import { shortFrameReader } from "../../../server/socket/short-frames.ts";

const HANDSHAKE = {
  method: "GET",
  headers: {
    upgrade: "websocket",
    "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
    "sec-websocket-version": "13",
  },
};

const frame = (opcode, data, options = {}) =>
  Buffer.concat(
    Sender.frame(Buffer.from(data), { fin: true, mask: true, opcode, readOnly: true, ...options }),
  );

/** All that a server hears of these packets, the first of which comes with the handshake. */
async function hear([head, ...packets], shortCut) {
  const stream = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
  const heard = { events: [], shortCuts: 0 };
  let take = () => false;
  new WebSocketServer({ noServer: true, maxPayload: 1000 }).handleUpgrade(
    HANDSHAKE,
    stream,
    Buffer.from(head),
    (socket) => {
      socket.on("message", (data, isBinary) => heard.events.push(isBinary ? [...data] : String(data)));
      socket.on("ping", () => heard.events.push("(ping)"));
      socket.on("error", ({ code }) => heard.events.push(code));
      if (shortCut)
        take = shortFrameReader(socket, stream, head, (text) => heard.events.push(text) && heard.shortCuts++);
    },
  );
  for (const packet of packets) {
    // What an earlier, longer packet left behind follows it in the buffer.
    const bytes = Buffer.concat([packet, frame(1, "stale")]);
    if (!take(bytes, packet.length)) stream.push(bytes.subarray(0, packet.length));
    await setImmediate();
  }
  stream.destroy();
  return heard;
}

const ascii = fc.string({ maxLength: 130, size: "max" }).map((text) => frame(1, text));
const anyFrame = fc.oneof(
  { arbitrary: ascii, weight: 12 },
  fc.string({ unit: "grapheme" }).map((text) => frame(1, text)),
  // Its payload looks like a frame, should a packet begin with it.
  ascii.map((inner) => frame(2, inner, { generateMask: (mask) => mask.fill(0) })),
  fc.constantFrom(
    frame(9, "?"),
    frame(1, "a", { fin: false }),
    frame(0, "b"),
    frame(8, []),
    frame(1, [0xc3, 0x28]),
    frame(1, "x", { mask: false }),
    frame(1, "x", { rsv1: true }),
  ),
);

test("whatever is sent, in whatever packets, is heard just as ws alone would hear it", async () => {
  let shortCuts = 0;
  const sent = fc.array(fc.tuple(anyFrame, fc.constantFrom("alone", "alone", "alone", "joined", 6, 1)), {
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(sent, async (frames) => {
      const packets = [Buffer.alloc(0)];
      for (const [bytes, how] of frames) {
        if (how === "joined") packets.push(Buffer.concat([packets.pop(), bytes]));
        else if (how === "alone") packets.push(bytes);
        else packets.push(bytes.subarray(0, how), bytes.subarray(how));
      }
      packets.push(frame(1, "last"));
      const [plain, quick] = [await hear(packets, false), await hear(packets, true)];
      shortCuts += quick.shortCuts;
      expect(quick.events).toEqual(plain.events);
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(shortCuts).toBeGreaterThan(300);
});
