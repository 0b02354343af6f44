import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Inbox, MESSAGES_PER_BATCH } from "../../../server/socket/inbox.ts";

function holdingInbox() {
  const [inbox, handled] = [new Inbox(), []];
  inbox.holdWhileReading();
  return { inbox, handled, add: (text) => inbox.add((received) => handled.push(received), text) };
}

test("messages wait until the reading is over, and later ones do not wait", async () => {
  const { handled, add } = holdingInbox();
  add("one");
  add("two");
  expect(handled).toEqual([]);
  await setImmediate();
  add("three");
  expect(handled).toEqual(["one", "two", "three"]);
});

test("a flush handles what waits, once", async () => {
  const { inbox, handled, add } = holdingInbox();
  add("one");
  inbox.flush();
  add("two");
  expect(handled).toEqual(["one"]);
  await setImmediate();
  expect(handled).toEqual(["one", "two"]);
});

test("no more than a batch waits", () => {
  const { handled, add } = holdingInbox();
  for (let count = 0; count <= MESSAGES_PER_BATCH; count++) add("turn");
  expect(handled).toHaveLength(MESSAGES_PER_BATCH);
});
