import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { DirectWire } from "../../../server/socket/direct-wire.ts";
import { FRAMES_PER_BATCH, FrameBatch } from "../../../server/socket/frame-batch.ts";
import { until } from "../../support/commands.ts";

async function connect(hideDescriptor = false) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, { socket: stream }]] = await Promise.all([
    once(server, "connection"),
    once(client, "open"),
  ]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = [];
  client.on("message", (data, isBinary) => received.push(isBinary ? data.readUint32LE() : String(data)));
  const traffic = { directBytes: 0 };
  const shown = hideDescriptor ? { writableLength: 0 } : stream;
  const batch = new FrameBatch(traffic);
  return { wire: new DirectWire(socket, shown, batch), batch, client, socket, received, traffic };
}

const numbered = (number, bytes = 124) => new Uint8Array(new Uint32Array(bytes / 4).fill(number).buffer);

const sendAll = ({ wire, batch }, messages, held) =>
  (held ? batch.holdDuring : (run) => run())(() => {
    for (const message of messages) wire.send(message);
  });

test.each([
  [false, false],
  [false, true],
  [true, true],
])(
  "short, long and text messages arrive in order (descriptor hidden: %s, held: %s)",
  async (hidden, held) => {
    const { received, traffic, ...sender } = await connect(hidden);
    sendAll(sender, [numbered(1), "two", numbered(3, 128), numbered(4, 4)], held);
    await until(() => received.length === 4);
    expect([received, traffic.directBytes]).toEqual([
      [1, "two", 3, 4],
      hidden || process.platform === "win32" ? 0 : 132,
    ]);
  },
);

test.skipIf(process.platform === "win32")(
  "held frames go out when the batch is full, and the rest at its end",
  async () => {
    const { wire, batch, traffic } = await connect();
    const framesOut = [];
    batch.holdDuring(() => {
      for (let count = 0; count <= FRAMES_PER_BATCH; count++) {
        wire.send(numbered(count, 8));
        framesOut.push(traffic.directBytes / 10);
      }
    });
    expect([...framesOut.slice(-3), traffic.directBytes / 10]).toEqual([
      0,
      FRAMES_PER_BATCH,
      FRAMES_PER_BATCH,
      FRAMES_PER_BATCH + 1,
    ]);
  },
);

test.each([
  ["closed", (wire) => wire.close(1000, "")],
  ["cut", (wire) => wire.terminate()],
])("a held frame goes out before its socket is %s, and a later one does not", async (_, end) => {
  const { wire, batch, client, received } = await connect();
  batch.holdDuring(() => {
    wire.send(numbered(1));
    end(wire);
    wire.send(numbered(2));
  });
  await once(client, "close");
  expect(received).toEqual([1]);
});

test.each([false, true])(
  "nothing is lost or reordered when the kernel's buffer fills (held: %s)",
  async (held) => {
    const { wire, batch, client, received } = await connect();
    client.pause();
    let sent = 0;
    while (wire.bufferedAmount < 1000 && sent < 1_000_000)
      sendAll(
        { wire, batch },
        Array.from({ length: 100 }, () => numbered(sent++)),
        held,
      );
    expect(wire.bufferedAmount).toBeGreaterThanOrEqual(1000);
    client.resume();
    await until(() => wire.bufferedAmount === 0);
    wire.send(numbered(sent++));
    await until(() => received.length === sent);
    expect(received.findIndex((number, index) => number !== index)).toBe(-1);
  },
);

test.each([
  ["the server cuts", ({ wire }) => wire.terminate()],
  ["the client closes", ({ client }) => client.close()],
  ["the client ends without a word", ({ client }) => client.terminate()],
  ["the client resets", ({ client }) => client._socket.resetAndDestroy()],
])("when %s a socket, its frames never reach the next one to get its descriptor", async (_, end) => {
  const old = await connect();
  old.wire.send(numbered(0));
  await until(() => old.received.length > 0);
  const sentBefore = old.traffic.directBytes;
  end(old);
  await once(old.socket, "close");
  const next = await connect();
  old.wire.send(numbered(1));
  next.wire.send(numbered(2));
  await until(() => next.received.length > 0);
  expect([next.received, old.traffic.directBytes]).toEqual([[2], sentBefore]);
});
