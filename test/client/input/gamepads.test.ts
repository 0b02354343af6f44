import { expect, test } from "vitest";
import { Gamepads } from "../../../client/input/gamepads.ts";

const pad = (index, fields = {}) => ({
  id: "Pad",
  index,
  mapping: "standard",
  buttons: [],
  axes: [],
  ...fields,
});
const hat = (value, fields = {}) => pad(0, { mapping: "", axes: [...Array(9).fill(0), value], ...fields });
const LEFT = { axes: [-1, 0] };
const controls = (presses) => presses.map(({ control }) => control);

test("a pad keeps its number when an earlier one drops out, and that one gets its own back", () => {
  const gamepads = new Gamepads();
  gamepads.read([pad(0), pad(1)]);
  expect(gamepads.read([pad(1, LEFT)])).toEqual([{ pad: 1, control: "left" }]);
  expect(gamepads.read([pad(1, LEFT), pad(2, LEFT)])).toEqual([{ pad: 0, control: "left" }]);
});

test("when both pads drop out, the first to return is known by its model", () => {
  const gamepads = new Gamepads();
  gamepads.read([pad(0), pad(1, { id: "Other" })]);
  gamepads.read([]);
  expect(gamepads.read([pad(0, { id: "Other", ...LEFT })])).toEqual([{ pad: 1, control: "left" }]);
});

test("a held control counts once", () => {
  const gamepads = new Gamepads();
  const held = pad(0, { buttons: [{ pressed: true }] });
  expect(controls(gamepads.read([held]))).toEqual(["confirm", "boost"]);
  expect(gamepads.read([held])).toEqual([]);
});

test.each([
  [-1, ["up"]],
  [-0.42857, ["right"]],
  [0.14286, ["down"]],
  [0.71429, ["left"]],
  [0, []],
  [1.28571, []],
  [3.28571, []],
])("a hat that reads %f presses %j", (value, expected) => {
  expect(controls(new Gamepads().read([hat(value)]))).toEqual(expected);
});

test("a hat that rolls onto a diagonal presses only the new direction", () => {
  const gamepads = new Gamepads();
  gamepads.read([hat(-1)]);
  expect(controls(gamepads.read([hat(-0.71429)]))).toEqual(["right"]);
});

test("axis 9 is no hat in the standard layout", () => {
  expect(new Gamepads().read([hat(-1, { mapping: "standard" })])).toEqual([]);
});

const pressing = (...indexes) =>
  pad(0, { buttons: Array.from({ length: 8 }, (_, at) => ({ pressed: indexes.includes(at) })) });

test("a boost lasts until its last button is let go", () => {
  const gamepads = new Gamepads();
  expect(controls(gamepads.read([pressing(7)]))).toEqual(["boost"]);
  expect(gamepads.read([pressing(6)])).toEqual([]);
  expect(controls(gamepads.read([pressing()]))).toEqual(["end-boost"]);
});

test("a pad that is unplugged lets go of its boost", () => {
  const gamepads = new Gamepads();
  gamepads.read([pressing(7)]);
  expect(gamepads.read([])).toEqual([{ pad: 0, control: "end-boost" }]);
  expect(gamepads.read([])).toEqual([]);
});
