import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hostedRoom, launch } from "../support/commands.ts";

const [, example] = /```js\n(.*?)\n```/s.exec(readFileSync("docs/writing-a-bot.md", "utf8"));

test("the guide's example has at most twenty lines", () => {
  expect(example.split("\n").length).toBeLessThanOrEqual(20);
});

test.each(["arena", "frenzy"])(
  "in %s, the guide's example joins as a bot, starts by being ready, and eats",
  async (preset) => {
    const { host, link } = await hostedRoom(preset, { bots: 0, autoStart: false, tickMs: 60, foodCount: 20 });
    launch(process.execPath, ["--input-type=module", "--eval", example, "bot.mjs", link]);
    const { snakes } = await host.next("snapshot", ({ snakes }) => snakes[0]?.score >= 40);
    expect(snakes).toMatchObject([{ name: "Greedy", bot: true }]);
  },
);
