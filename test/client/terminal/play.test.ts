import { expect, test } from "vitest";
import { BIN, hostedRoom, launch, snakepit, until } from "../../support/commands.ts";
import { canRun, pathOf } from "../../support/programs.ts";

const withTerminal = test.runIf(canRun("script"));

/** Plays in a real terminal, which `script` provides, and prints that terminal's settings before and after. */
async function playing() {
  const pit = await hostedRoom("classic", { width: 20, height: 9 }, { basePath: "/games/snake" });
  const play = `sh -c 'echo "pid $$"; exec "$0" ${BIN} play ${pit.link} --name Ada' "${process.execPath}"`;
  const shell = `stty -g; ${play}; echo "exit $?"; stty -g`;
  const terminal = launch(pathOf("script"), ["-qc", shell, "/dev/null"], {
    env: { ...process.env, SHELL: "/bin/sh" },
  });
  const shows = (text) => until(() => terminal.output.includes(text));
  await shows("Press Enter when you are ready");
  return { ...pit, terminal, shows, press: (keys) => terminal.child.stdin.write(keys) };
}

async function expectRestored({ terminal }, code, lastWords = "") {
  await terminal.exited;
  const [before] = terminal.output.split("\r\n");
  const [, afterwards] = terminal.output.split("\x1b[?25h\x1b[?1049l");
  expect(afterwards).toContain(lastWords);
  expect(afterwards).toContain(`exit ${code}\r\n${before}\r\n`);
}

withTerminal.each([
  ["\x1b[A", "up", "q"],
  ["a", "left", "X"],
  ["S", "down", "\x03"],
])("Enter starts, %j steers %s, the death is explained, and %j quits", async (key, direction, quit) => {
  const game = await playing();
  game.press("\r");
  await game.shows("Segments 1");
  game.press(key);
  const { snakes } = await game.host.next("snapshot", ({ snakes }) => snakes[0]?.direction);
  expect(snakes).toMatchObject([{ name: "Ada", direction }]);
  await game.shows("You hit the wall");
  game.press(quit);
  await expectRestored(game, 0);
  await until(() => game.room.players.length === 0);
});

withTerminal.each(["SIGTERM", "SIGINT", "SIGHUP"])("%s restores the terminal", async (signal) => {
  const game = await playing();
  process.kill(Number(/pid (\d+)/.exec(game.terminal.output)[1]), signal);
  await expectRestored(game, 0);
});

withTerminal("being removed restores the terminal, and then says why", async () => {
  const game = await playing();
  game.host.send({ type: "kick", id: game.room.players[0].id });
  await expectRestored(game, 1, "The host removed you");
});

withTerminal("a crash restores the terminal before its trace is printed", async () => {
  const game = await playing();
  game.room.players[0].client.send('{"type":"room"}');
  await expectRestored(game, 1, "TypeError");
});

test("without a terminal, play says so", async () => {
  const run = snakepit("play", (await hostedRoom("classic")).link);
  expect([await run.exited, run.output]).toEqual([1, expect.stringContaining("needs a terminal")]);
});

test.each(["play", "bot"])("%s has its own help", async (command) => {
  const run = snakepit(command, "--help");
  expect([await run.exited, run.output]).toEqual([
    0,
    expect.stringContaining(`snakepit ${command} [options] <link>`),
  ]);
});
