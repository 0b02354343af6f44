import { expect, test } from "vitest";
import { BIN, launch, snakepit, until } from "../../support/commands.ts";
import { newSqliteFile } from "../../support/databases.ts";
import { freePort } from "../../support/ports.ts";
import { canRun, pathOf } from "../../support/programs.ts";

async function printedBy(...args) {
  const command = snakepit("owner", ...args);
  await command.exited;
  return command.output.trim();
}

test("a service logs no key, and the command prints its link, or replaces it, while it runs", async () => {
  const [port, database] = [await freePort(), ["--database", newSqliteFile()]];
  const address = [
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--public-url",
    "https://example.org/snake",
  ];
  const server = snakepit(...address, ...database);
  await until(() => server.output.includes("Ctrl+C"));
  async function statusWith(link) {
    const headers = { authorization: `Bearer ${new URL(link).hash.slice(1)}` };
    return (await fetch(`http://127.0.0.1:${port}/snake/api/admin/owner-code`, { method: "POST", headers }))
      .status;
  }
  const link = await printedBy(...database);
  expect(link).toMatch(/^https:\/\/example\.org\/snake\/admin#owner-\w+$/);
  expect(await statusWith(link)).toBe(200);
  const newLink = await printedBy("--replace", ...database);
  expect([await statusWith(link), await statusWith(newLink)]).toEqual([401, 200]);
  expect(server.output).toMatch(/(snakepit|npm run) owner/);
  expect(server.output).not.toContain("owner-");
  expect(await printedBy("--database", ":memory:")).toMatch(/only in the terminal/);
});

test.runIf(canRun("script"))("a terminal shows the link, at this computer's address", async () => {
  const serve = `exec "${process.execPath}" ${BIN} --host 127.0.0.1 --port 0 --database :memory:`;
  const terminal = launch(pathOf("script"), ["-qc", serve, "/dev/null"], {
    env: { ...process.env, SHELL: "/bin/sh" },
  });
  await until(() => terminal.output.includes("Ctrl+C"));
  const [, root, key] = /(http:\/\/(?:localhost|127\.0\.0\.1):\d+)\/admin#(\S+)/.exec(terminal.output);
  const answer = await fetch(`${root}/api/admin/bans`, { headers: { authorization: `Bearer ${key}` } });
  terminal.child.stdin.write("\x03");
  await terminal.exited;
  expect(answer.status).toBe(200);
});
