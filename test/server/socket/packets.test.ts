import { randomBytes } from "node:crypto";
import { PassThrough } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { offerPackets } from "../../../server/socket/packets.ts";
import { until } from "../../support/commands.ts";
import { socketPair } from "../../support/sockets.ts";

test("a packet that is taken never reaches the stream, and the others do", async () => {
  const { client, accepted } = await socketPair();
  const offered = [];
  const passedAfter = [];
  offerPackets(
    accepted,
    (bytes, length) => {
      offered.push(bytes.toString("utf8", 0, length));
      return offered.at(-1) === "taken";
    },
    () => passedAfter.push(offered.at(-1)),
  );
  for (const [index, packet] of ["first", "taken", "last"].entries()) {
    client.write(packet);
    await until(() => offered.length > index);
  }
  client.end();
  expect([offered, await text(accepted)]).toEqual([["first", "taken", "last"], "firstlast"]);
  // The second "last" is the stream's end.
  expect(passedAfter).toEqual(["first", "last", "last"]);
});

test("a stream that nobody reads stops filling, and then gives every byte though the buffer is shared", async () => {
  const { client, accepted } = await socketPair();
  const sent = randomBytes(4_000_000);
  offerPackets(accepted, () => false);
  client.end(sent);
  await until(() => accepted.readableLength >= accepted.readableHighWaterMark);
  expect(accepted.readableLength).toBeLessThan(200_000);
  expect((await buffer(accepted)).equals(sent)).toBe(true);
});

test("a stream that is not Node's socket is left as it is", async () => {
  const stream = new PassThrough();
  offerPackets(stream, () => true);
  expect(await text(stream.end("all of it"))).toBe("all of it");
});
