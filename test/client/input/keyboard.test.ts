import { expect, test } from "vitest";
import { DEFAULT_KEY_SETS, inputFor, rebind } from "../../../client/input/keyboard.ts";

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
