// Seeded bad input: good messages and requests, each spoiled in some way.
import { createRandom, nextBelow } from "../../shared/rules/random.ts";

const MESSAGES = [
  { type: "join", protocol: 1, name: "Mallory", token: "t", secret: "s".repeat(16) },
  { type: "turn", direction: "up", tick: 5 },
  { type: "probe", id: 1, tick: 5 },
  { type: "profile", name: "M", colour: "red", team: 1 },
  { type: "chat", text: "hello" },
  { type: "kick", id: "p1" },
  { type: "role", role: "spectator" },
  { type: "configure", preset: "duel", settings: { width: 20, map: "..\n..", characters: [] } },
];
const ODD_JSON = [
  ...[
    "null",
    "true",
    "-1",
    "1e999",
    "0.5",
    "9007199254740993",
    "[]",
    "{}",
    '""',
    '"\\u0000\\u001b[2J"',
    '"\\ud800"',
  ],
  ...[
    '{"__proto__":{"type":"start"}}',
    '"<script>"',
    `"${"é\\u0301".repeat(300)}"`,
    "[".repeat(500) + "]".repeat(500),
  ],
];
const PATHS = [
  "/",
  "/r/$",
  "/api/rooms",
  "/api/rooms/$",
  "/api/rooms/$/matches",
  "/api/rooms/$/socket",
  "/api/matches/$/replay",
  "/api/scores?preset=$",
  "/api/scores?preset=duel&tickMs=$",
  "/assets/$",
  "/replay/$",
];
const ODD_TEXT = [
  "",
  "%",
  "%00",
  "%ff",
  "..%2f..%2fpackage.json",
  "'%20or%201=1",
  "x".repeat(400),
  "000000",
  "%F0%9F%90%8D",
];
const METHODS = ["GET", "GET", "GET", "POST", "POST", "HEAD", "PUT", "DELETE", "OPTIONS", "BREW"];
const HEADERS = [
  "",
  "",
  "",
  "Range: bytes=9-1",
  "Origin: null",
  "Expect: nothing",
  "Upgrade: websocket\r\nConnection: upgrade",
  "Transfer-Encoding: chunked",
  "Accept-Encoding: *;q=x",
  `Cookie: ${"x".repeat(17_000)}`,
  "no colon",
];

export function nonsense(seed) {
  const random = createRandom(seed);
  const below = (bound) => nextBelow(random, bound);
  const pick = (items) => items[below(items.length)];

  function withOddField(object) {
    const key = pick(Object.keys(object));
    const deeper = typeof object[key] === "object" && !Array.isArray(object[key]) && below(2) === 0;
    return JSON.stringify({ ...object, [key]: "@" }).replace('"@"', () =>
      deeper ? withOddField(object[key]) : pick(ODD_JSON),
    );
  }

  function spoil(object) {
    const kind = below(10);
    if (kind === 0) return pick(ODD_JSON);
    return kind === 1 ? JSON.stringify(object).slice(0, below(20)) : withOddField(object);
  }

  return {
    below,
    /** Arguments for ws's `send`. A few end the socket: invalid UTF-8, or too many bytes. */
    message() {
      const kind = below(1000);
      if (kind === 0) return [Buffer.from([0xc3, 0x28]), { binary: false }];
      if (kind === 1) return ["x".repeat(100_000)];
      if (kind < 30) return [Buffer.from(Array.from({ length: below(40) }, () => below(256)))];
      return [spoil(pick(MESSAGES))];
    },
    request(address) {
      const body = spoil({ preset: "chess", name: "M", listed: true, settings: { width: 20, tickMs: 100 } });
      const head = [
        `${pick(METHODS)} ${pick(PATHS).replace("$", () => pick(ODD_TEXT))} HTTP/1.1`,
        "Host: localhost",
        `X-Forwarded-For: ${address}`,
        `Content-Type: ${pick(["application/json", "application/json", "text/plain"])}`,
        `Content-Length: ${Buffer.byteLength(body)}`,
        pick(HEADERS),
        "Connection: close",
      ];
      return `${head.filter(Boolean).join("\r\n")}\r\n\r\n${body}`;
    },
  };
}
