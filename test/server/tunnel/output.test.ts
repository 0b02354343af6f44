import { expect, test } from "vitest";
import { lineSplitter, TunnelOutput } from "../../../server/tunnel/output.ts";
import { ADDRESS_LINE, CONNECTED_LINE, logLine, TUNNEL_URL } from "../../support/cloudflared.ts";

function after(...pieces) {
  const output = new TunnelOutput();
  pieces.forEach(lineSplitter((line) => output.read(line)));
  return output;
}

test("the address counts only once a connection is registered", () => {
  expect(after(ADDRESS_LINE).url).toBeNull();
  expect(after(ADDRESS_LINE, logLine("Unregistered tunnel connection")).url).toBeNull();
  expect(after(CONNECTED_LINE).url).toBeNull();
  expect(after(ADDRESS_LINE, CONNECTED_LINE).url).toBe(TUNNEL_URL);
});

test("output may come a character at a time, in colour, with Windows line ends", () => {
  const text = (ADDRESS_LINE + CONNECTED_LINE)
    .replaceAll("INF ", "\x1b[32mINF \x1b[0m")
    .replaceAll("\n", "\r\n");
  expect(after(...text).url).toBe(TUNNEL_URL);
});

test.each([
  'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF\n',
  logLine("Settings: https://api.trycloudflare.com"),
  logLine("Request failed dest=https://other.trycloudflare.com", "ERR"),
  logLine("See https://a.trycloudflare.com.example.org and https://www.cloudflare.com/website-terms/"),
])("%j does not name the tunnel", (line) => {
  expect(after(line, ADDRESS_LINE, CONNECTED_LINE).url).toBe(TUNNEL_URL);
});

test("the last error is kept, short and with no control characters", () => {
  const emptyConfiguration = logLine("Configuration file /dev/null was empty", "ERR");
  const error = logLine("no\x07 \x1b[2Jroute\u202e\x9b", "ERR");
  expect(after(error, logLine("Retrying"), emptyConfiguration).lastError).toBe("ERR no route");
  expect(after(`${"x".repeat(5000)}\n`).lastError).toHaveLength(300);
});

test("an endless line is cut short, and the next is read", () => {
  const lengths = [];
  [...Array(100).fill("x".repeat(65_536)), "\nnext\n"].forEach(
    lineSplitter((line) => lengths.push(line.length)),
  );
  expect(lengths).toEqual([2000, 4]);
});
