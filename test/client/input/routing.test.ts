import { expect, test } from "vitest";
import { DEFAULT_KEY_SETS, inputFor } from "../../../client/input/keyboard.ts";
import { destinationOf } from "../../../client/input/routing.ts";
import { Sentence } from "../../../client/input/sentence.ts";

const AT_REST = {
  focus: "none",
  composing: false,
  midSentence: false,
  steering: false,
  firstKeyOfMatch: false,
};
const MATCH_BEGINS = { steering: true, firstKeyOfMatch: true };

function destination(key, situation) {
  const code = /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : /^\d$/.test(key) ? `Digit${key}` : key;
  return destinationOf(key, inputFor({ key, code }, DEFAULT_KEY_SETS, 1), { ...AT_REST, ...situation });
}

test.each([..."xq pmc1wasd", "ArrowLeft"])("%j stays in a draft as a match begins", (key) => {
  expect(destination(key, { focus: "chat", ...MATCH_BEGINS })).toBe("page");
});

test.each([..."xq pmc1", "Enter"])("%j is no shortcut in a sentence whose field has gone", (key) => {
  expect(destination(key, {})).toBe("room");
  expect(destination(key, { midSentence: true })).toBe("nowhere");
});

test.each([
  ["a sentence never stops the steering", "w", { midSentence: true }, "room"],
  ["Escape pauses even in a sentence", "Escape", { midSentence: true }, "room"],
  ["Escape leaves a field", "Escape", { focus: "chat" }, "leave-field"],
  ["Escape drops only an input method's candidate", "Escape", { focus: "chat", composing: true }, "nowhere"],
  ["arrows pick a candidate", "ArrowDown", { focus: "empty-chat", composing: true, steering: true }, "page"],
  ["an arrow steers out of an empty chat", "ArrowUp", { focus: "empty-chat", steering: true }, "leave-field"],
  ["W begins a message in a chat opened in play", "w", { focus: "empty-chat", steering: true }, "page"],
  [
    "W steers out of an empty chat from the lobby",
    "w",
    { focus: "empty-chat", ...MATCH_BEGINS },
    "leave-field",
  ],
  [
    "W begins a message just after a click",
    "w",
    { focus: "empty-chat", ...MATCH_BEGINS, midSentence: true },
    "page",
  ],
  ["Enter starts from a radio button", "Enter", { focus: "tick-box" }, "room"],
  ["Enter starts from a list", "Enter", { focus: "select" }, "room"],
  ["letters search a list", "m", { focus: "select" }, "page"],
  ["Space ticks a box that was reached by Tab", " ", { focus: "tick-box" }, "page"],
  ["Enter presses a button that was reached by Tab", "Enter", { focus: "button" }, "page"],
  ["a focused button does not stop the steering", "ArrowUp", { focus: "button" }, "room"],
  ["a dialog keeps its keys", "q", { focus: "dialog" }, "page"],
])("%s", (_, key, situation, expected) => {
  expect(destination(key, situation)).toBe(expected);
});

test("a sentence ends 1.5 s after its last key", () => {
  const sentence = new Sentence();
  sentence.extend(0);
  expect(sentence.isOpen(1499)).toBe(true);
  expect(sentence.isOpen(1500)).toBe(false);
});

test("one stray letter is a slip, and two close together begin a sentence", () => {
  const sentence = new Sentence();
  sentence.addStrayLetter(0);
  sentence.addStrayLetter(2000);
  expect(sentence.isOpen(2000)).toBe(false);
  sentence.addStrayLetter(2100);
  expect(sentence.isOpen(2100)).toBe(true);
});
