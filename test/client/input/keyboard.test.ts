import { expect, test } from "vitest";
import { DEFAULT_KEY_SETS, inputFor, readKeySets } from "../../../client/input/keyboard.ts";
import { rebind, whyKeyCannotSteer } from "../../../client/input/rebinding.ts";

const steer = (direction, player = 0) => ({ type: "steer", player, direction });

test.each([
  ["AZERTY's Z lies where W does", { code: "KeyW", key: "z" }, steer("up")],
  ["AZERTY's Q steers, so it never leaves", { code: "KeyA", key: "q" }, steer("left")],
  ["AZERTY's A is not Q", { code: "KeyQ", key: "a" }, null],
  ["a Cyrillic layout steers by place", { code: "KeyD", key: "в" }, steer("right")],
  ["a Cyrillic layout leaves by place", { code: "KeyX", key: "ч" }, { type: "leave" }],
  ["Caps Lock changes nothing", { code: "KeyQ", key: "Q" }, { type: "leave" }],
  ["browser shortcuts are left alone", { code: "KeyW", key: "w", ctrlKey: true }, null],
  ["so is going back", { code: "ArrowLeft", key: "ArrowLeft", altKey: true }, null],
  ["AZERTY's top row sends emotes", { code: "Digit1", key: "&" }, { type: "emote", emote: "wave" }],
])("%s", (_, key, input) => {
  expect(inputFor(key, DEFAULT_KEY_SETS, 1)).toEqual(input);
});

test("with company at the keyboard, each has a set", () => {
  const inputs = ["ArrowUp", "KeyW", "KeyI", "KeyT"].map((code) =>
    inputFor({ code, key: "?" }, DEFAULT_KEY_SETS, 3),
  );
  expect(inputs).toEqual([steer("up", 0), steer("up", 1), steer("up", 2), null]);
});

test("rebinding a key that is in use swaps the two, so no direction is left without one", () => {
  const sets = rebind(DEFAULT_KEY_SETS, 0, "up", "KeyS");
  expect([sets[0].up, sets[1].down]).toEqual(["KeyS", "ArrowUp"]);
});

test.each([
  ["Ctrl", { code: "ControlLeft", key: "Control", ctrlKey: true }, /browser’s shortcuts/],
  ["AltGr", { code: "AltRight", key: "AltGraph" }, /browser’s shortcuts/],
  ["Caps Lock", { code: "CapsLock", key: "CapsLock" }, /every second press/],
  ["a key with no code", { code: "", key: "é" }, /does not say which/],
  ["P", { code: "KeyP", key: "p" }, /pauses the game/],
  ["Dvorak's P", { code: "KeyR", key: "p" }, /pauses the game/],
  ["Space", { code: "Space", key: " " }, /start the game/],
])("%s is refused for steering, with the reason", (_, key, reason) => {
  expect(whyKeyCannotSteer(key)).toMatch(reason);
});

test.each([
  { code: "ShiftLeft", key: "Shift" },
  { code: "KeyM", key: "m" },
  { code: "Digit1", key: "1" },
  { code: "Numpad8", key: "8" },
])("$code is accepted for steering, and steers", (key) => {
  expect(whyKeyCannotSteer(key)).toBeNull();
  expect(inputFor(key, rebind(DEFAULT_KEY_SETS, 0, "up", key.code), 1)).toEqual(steer("up"));
});

test("stored keys that would now be refused still steer, and Escape pauses in place of P", () => {
  const sets = rebind(rebind(DEFAULT_KEY_SETS, 0, "up", "ControlLeft"), 0, "down", "KeyP");
  expect(inputFor({ code: "ControlLeft", key: "Control", ctrlKey: true }, sets, 1)).toEqual(steer("up"));
  expect(inputFor({ code: "KeyP", key: "p" }, sets, 1)).toEqual(steer("down"));
  expect(inputFor({ code: "Escape", key: "Escape" }, sets, 1)).toEqual({ type: "pause" });
});

test("Space boosts only for someone alone who has a boost, and otherwise confirms", () => {
  const space = { code: "Space", key: " " };
  expect(inputFor(space, DEFAULT_KEY_SETS, 1, true)).toEqual({ type: "boost", player: 0 });
  expect(inputFor(space, DEFAULT_KEY_SETS, 1, false)).toEqual({ type: "confirm" });
  expect(inputFor(space, DEFAULT_KEY_SETS, 2, true)).toEqual({ type: "confirm" });
});

test("each of four players has a boost key, which means nothing in a game with no boost", () => {
  for (const [player, { boost: code }] of DEFAULT_KEY_SETS.entries()) {
    expect(inputFor({ code, key: "?" }, DEFAULT_KEY_SETS, 4, true)).toEqual({ type: "boost", player });
    expect(inputFor({ code, key: "?" }, DEFAULT_KEY_SETS, 4, false)).toBeNull();
  }
});

test("keys that were stored with no boost stay as they are, and get boost keys that clash with none", () => {
  const stored = DEFAULT_KEY_SETS.map(({ boost, ...set }) => set);
  Object.assign(stored[1], { up: "KeyE", left: "KeyU", down: "Slash" });
  const sets = readKeySets(stored);
  expect(sets).toMatchObject(stored);
  expect(new Set(sets.flatMap(Object.values).filter(Boolean)).size).toBe(20);
  expect(sets[2].boost).toBe(DEFAULT_KEY_SETS[2].boost);
});
