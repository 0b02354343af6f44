import { expect, test } from "vitest";
import { BUZZES } from "../../../client/room/state/buzz.ts";
import { openScreen } from "../../support/screen.ts";

/** The buzzes at one screen, while its snake runs into the wall and three rivals eat. */
function buzzesOn(mode) {
  const buzzes = [];
  const device = { vibrate: (pattern) => buzzes.push(pattern), reducedMotion: () => false };
  const { room, until, pit } = openScreen({ settings: { foodCount: 20, respawnMs: 5000 } }, { mode, device });
  const { snakes } = room.match.game;
  const ann = snakes.find(({ bot }) => !bot);
  until(() => room.phase === "playing" && !ann.body);
  pit.clock.advance(3000);
  expect(snakes.some(({ bot, score }) => bot && score > 0)).toBe(true);
  return { buzzes, fruit: ann.score / 10 };
}

test("a controller buzzes for its own snake's fruit and crash, and for nobody else's", () => {
  const { buzzes, fruit } = buzzesOn("controller");
  expect(buzzes).toEqual([...Array(fruit).fill(BUZZES.eat), BUZZES.crash]);
});

test("a phone that shows the board does not buzz", () => {
  expect(buzzesOn("normal").buzzes).toEqual([]);
});
