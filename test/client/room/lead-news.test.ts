import { expect, test } from "vitest";
import { Commentary } from "../../../client/room/state/commentary.ts";
import { withLeadNews } from "../../../client/room/state/lead-news.ts";
import { Lead } from "../../../client/session/lead.ts";
import { openScreen } from "../../support/screen.ts";

test.each([
  ["ann", [null, null], "You take the lead"],
  ["bo", [null, null], "\u2068ann\u2069 takes the lead"],
  ["bo", [0, 1], "The Tigers take the lead"],
])("%s, with teams %j, is shown and told: %s", (you, [first, second], text) => {
  const commentary = new Commentary();
  const observe = withLeadNews(commentary, new Lead());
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

test("the flag, the banner and whoever listens for ticks learn of a new leader in the same tick", () => {
  const { room, state, until } = openScreen({
    preset: "arena",
    settings: { edges: "wrap", bots: 1, foodCount: 0 },
  });
  const heard = [];
  state.onSnapshot((snapshot) => heard.push(state.lead.observe(snapshot, room.settings)));
  room.handle(room.players[0], { type: "start" });
  until(() => room.match.game.elapsedMs > 8000);
  const rival = room.match.game.snakes.find(({ bot }) => bot);
  rival.score = 1000;
  until(() => state.banner.value);
  expect([heard.at(-1)?.ids, state.picture().leaders]).toEqual([[rival.id], [rival.id]]);
});
