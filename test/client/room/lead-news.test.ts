import { expect, test } from "vitest";
import { Commentary } from "../../../client/room/state/commentary.ts";
import { withLeadNews } from "../../../client/room/state/lead-news.ts";

test.each([
  ["ann", [null, null], "You take the lead"],
  ["bo", [null, null], "\u2068ann\u2069 takes the lead"],
  ["bo", [0, 1], "The Tigers take the lead"],
])("%s, with teams %j, is shown and told: %s", (you, [first, second], text) => {
  const commentary = new Commentary();
  const observe = withLeadNews(commentary);
  for (let tick = 0; tick <= 8; tick++) {
    const snakes = [
      { id: "ann", name: "ann", team: first, wins: 0, score: 10 * tick, part: null },
      { id: "bo", name: "bo", team: second, wins: 0, score: 0, part: null },
    ];
    const [time, teams] = [1000 * tick, first === null ? [] : snakes];
    observe({ tick, time, elapsedMs: time, phase: "playing", snakes, teams, events: [] }, [you], you);
  }
  expect([commentary.banner.value?.text, commentary.announcement.value]).toEqual([text, text]);
});
