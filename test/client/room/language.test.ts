import { signal } from "@preact/signals";
import { afterEach, expect, test } from "vitest";
import { describeDeath } from "../../../client/room/wording/events.ts";
import { ordinal } from "../../../client/room/wording/format.ts";
import { ENGLISH, speak } from "../../../client/words/t.ts";
import { messageId } from "../../../shared/words.ts";
import { openScreen } from "../../support/screen.ts";

afterEach(() => speak({ value: ENGLISH }));

test("a set phrase follows the reader's language, and the same words typed do not", () => {
  const language = signal(ENGLISH);
  speak(language);
  const { pit, state, actions } = openScreen({ settings: { autoStart: false } });
  actions.sendPhrase("hello");
  actions.setChatDraft("Hello!");
  actions.sendChatDraft();
  pit.clock.advance(100);
  const texts = () => state.chatLines.value.map(({ text }) => text);
  expect(texts()).toEqual(["Hello!", "Hello!"]);
  language.value = { tag: "de", entries: { [messageId("Hello!")]: "Hallo!" } };
  expect(texts()).toEqual(["Hallo!", "Hello!"]);
});

test.each([
  ["ann", "body", "giant", "You ran into the giant"],
  ["giant", "head-on", "ann", "The giant crashed head-on with you"],
  ["bo", "body", "raider", "bo ran into a raider"],
  ["ann", "self", null, "You bit your own tail"],
  ["bo", "hunger", null, "bo starved"],
])("the death of %s by %s is one sentence", (id, cause, by, sentence) => {
  const friends = ["ann", "bo"].map((name) => ({ id: name, name, part: "friend" }));
  const snakes = [...friends, ...["giant", "raider"].map((part) => ({ id: part, name: part, part }))];
  expect(describeDeath({ snakes }, { id, cause, by }, "ann").replace(/[\u2068\u2069]/g, "")).toBe(sentence);
});

test("a place has its English ending", () => {
  expect([1, 2, 3, 11, 22, 1000].map(ordinal).join(" ")).toBe("1st 2nd 3rd 11th 22nd 1000th");
});
