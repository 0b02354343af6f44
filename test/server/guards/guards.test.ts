import { expect, test } from "vitest";
import { Guards } from "../../../server/guards/guards.ts";
import { EDGE_LIMITS } from "../../../server/guards/limits.ts";
import { addressKey } from "../../../server/guards/visitor.ts";
import { ManualClock } from "../../support/manual-clock.ts";

const PASSWORD = "open sesame";
const ENDLESS = 10_000;
const code = (index) => String(index).padStart(6, "0");

async function timesAllowed(action) {
  for (let count = 0; count < ENDLESS; count++) {
    try {
      await action(count);
    } catch (error) {
      if (error.code !== "wrong-password") return count;
    }
  }
  return ENDLESS;
}

let guesses = 0;
const ACTIONS = Object.entries({
  requests: (guards, address) => guards.spend(address, "requests"),
  scrapes: (guards, address) => guards.spend(address, "scrapes"),
  progressChanges: (guards, address) => guards.spend(address, "progressChanges"),
  newRooms: (guards, address) => guards.admitRoom(address, PASSWORD),
  wrongPasswords: (guards, address) => guards.admitRoom(address, "guess"),
  wrongCodes: (guards, address) => guards.lookUp(address, code(guesses++), () => undefined),
});

test.each(ACTIONS)("%s: a burst, then a rate, for each address apart", async (rate, act) => {
  const clock = new ManualClock();
  const guards = new Guards(clock, { roomPassword: PASSWORD });
  const { burst, perSecond } = EDGE_LIMITS.rates[rate];
  expect(await timesAllowed(() => act(guards, "a"))).toBe(burst);
  expect(await timesAllowed(() => act(guards, "b"))).toBe(burst);
  clock.advance(10_000 / perSecond + 1);
  expect(await timesAllowed(() => act(guards, "a"))).toBe(10);
});

test.each(ACTIONS)("%s: a limit of 0 lifts it, and twice the sockets double it", async (rate, act) => {
  const [lifted, doubled] = [0, 400].map(
    (limitPerAddress) => new Guards(new ManualClock(), { roomPassword: PASSWORD, limitPerAddress }),
  );
  expect(await timesAllowed(() => act(lifted, "a"))).toBe(ENDLESS);
  expect(await timesAllowed(() => act(doubled, "a"))).toBe(2 * EDGE_LIMITS.rates[rate].burst);
});

test("a guesser who has run out cannot tell a hit from a miss, but classmates get back into their room", async () => {
  const guards = new Guards(new ManualClock(), { roomPassword: PASSWORD });
  expect(await timesAllowed((index) => guards.lookUp("a", code(index), () => "room"))).toBe(ENDLESS);
  await timesAllowed((index) => guards.lookUp("a", code(ENDLESS + index), () => undefined));
  await expect(guards.lookUp("a", "KKKKKK", () => "room")).rejects.toThrow("wrong room codes");
  expect(await guards.lookUp("a", code(7), () => "room")).toBe("room");

  await timesAllowed(() => guards.admitRoom("a", "guess"));
  expect(() => guards.admitRoom("a", PASSWORD)).toThrow("Too many wrong passwords");
});

test("the table of addresses is bounded: the one heard from longest ago is forgotten", async () => {
  const guards = new Guards(new ManualClock(), { limits: { ...EDGE_LIMITS, rememberedRates: 2 } });
  const { burst } = EDGE_LIMITS.rates.newRooms;
  const allowed = (address) => timesAllowed(() => guards.admitRoom(address));
  expect([await allowed("a"), await allowed("b"), await allowed("a")]).toEqual([burst, burst, 0]);
  expect([await allowed("c"), await allowed("a"), await allowed("b")]).toEqual([burst, 0, burst]);
});

test("a class of 60 behind one address meets no limit", async () => {
  const clock = new ManualClock();
  const guards = new Guards(clock, { roomPassword: PASSWORD });
  const everyone = async (times, act) => {
    for (let index = 0; index < 60 * times; index++) await act(index);
  };
  const request = () => guards.spend("school", "requests");

  await everyone(20, request);
  await everyone(1, () => expect(() => guards.admitRoom("school", "typo")).toThrow("not the password"));
  await everyone(3, () => guards.admitRoom("school", PASSWORD));
  await everyone(4, (index) => guards.lookUp("school", code(index), () => undefined));
  await everyone(3, () => guards.admitSocket("school"));
  for (let second = 0; second < 60; second++) {
    await everyone(3, request);
    await everyone(3, (index) => guards.lookUp("school", `K${code(index).slice(1)}`, () => "room"));
    clock.advance(1000);
  }
  expect(guards.sockets).toBe(180);
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2ff:a:b:c:d", "2001:db8:1:200::/56"],
  ["fe80::1%eth0", "fe80::/56"],
])("%s is counted as %s", (ip, key) => {
  expect(addressKey(ip)).toBe(key);
});
