import { isIP } from "node:net";
import { InvalidArgumentError, Option } from "commander";
import { EDGE_LIMITS } from "../guards/limits.ts";
import { databaseFlag, RETENTION_FLAGS } from "./database.ts";
import { flag, portOption, variableFor, wholeNumber } from "./listening.ts";

const DEFAULT_PORT = 3000;
const MAX_PASSWORD_CHARACTERS = 200;
/** A path with no character that has a meaning to a router, a page or a header. */
const PLAIN_PATH = /^(\/(?!\.\.?(\/|$))[\w.~-]+)*$/;
const PLAIN_HOSTNAME = /^([\w.-]+|\[[\da-f:]+\])$/;
const NAMED_RANGES = ["loopback", "linklocal", "uniquelocal"];
const YES = /^(1|true|yes|on)$/i;
const NO = /^(0|false|no|off|)$/i;

function basePath(text: string): string {
  const path = text.replace(/^\/?/, "/").replace(/\/$/, "");
  if (PLAIN_PATH.test(path)) return path;
  throw new InvalidArgumentError("A base path is like /snake, made of letters, digits and . _ ~ -");
}

function siteUrl(text: string): string {
  const url = /^(http|ws)s?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (!url || !PLAIN_HOSTNAME.test(url.hostname) || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError(
      "An address is like https://example.org/snake: with its scheme, and with no user, query or fragment.",
    );
  }
  return url.origin.replace(/^ws/, "http") + basePath(url.pathname);
}

function isRange(text: string): boolean {
  const [, address = "", bits = "1"] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

function addressList(whom: string, text: string): string[] {
  const ranges = text.split(",").map((range) => range.trim());
  if (ranges.every((range) => NAMED_RANGES.includes(range) || isRange(range))) return ranges;
  throw new InvalidArgumentError(
    `Name ${whom} by address, by range as in 10.0.0.0/8, or as ${NAMED_RANGES.join(", ")}, with commas between.`,
  );
}

function proxies(text: string): string[] {
  if (NO.test(text)) return [];
  return YES.test(text) ? ["loopback"] : addressList("proxies", text);
}

function scrapers(text: string): string[] | "nobody" {
  if (text === "") return [];
  return text === "nobody" ? text : addressList("those who may read the metrics", text);
}

/** A password is not checked by Commander, whose errors would print it. */
export function passwordProblem(flagName: string, password: string | undefined): string | null {
  return password === undefined || (password !== "" && password.length <= MAX_PASSWORD_CHARACTERS)
    ? null
    : `${flagName} takes from 1 to ${MAX_PASSWORD_CHARACTERS} characters.`;
}

/** Commander takes a switch's variable for "yes" whatever it holds, even "false", so these are read here. */
const SWITCHES = {
  "--share": "open a tunnel for friends elsewhere, with cloudflared",
  "--classroom": "generated names, emotes and set phrases only, and no public list",
  "--no-chat": "turn chat and set phrases off; emotes remain",
  "--no-word-filter": "show offensive names and chat in public rooms and the scores",
};
const SWITCH_FLAGS = Object.entries(SWITCHES).map(
  ([name, description]) => new Option(name, `${description} (env: ${variableFor(name)})`),
);

export function switchProblem(): string | null {
  const isClear = (value = ""): boolean => YES.test(value) || NO.test(value);
  const unclear = Object.keys(SWITCHES)
    .map(variableFor)
    .find((variable) => !isClear(process.env[variable]));
  return unclear ? `${unclear} is either true or false.` : null;
}

/** The options that the environment's switches set. */
export function switchedOptions(): Record<string, boolean> {
  const on = SWITCH_FLAGS.filter(({ flags }) => YES.test(process.env[variableFor(flags)] ?? ""));
  return Object.fromEntries(on.map((option) => [option.attributeName(), !option.negate]));
}

export const SERVE_FLAGS: Option[] = [
  portOption(DEFAULT_PORT).env(process.env.PORT && !process.env.SNAKEPIT_PORT ? "PORT" : "SNAKEPIT_PORT"),
  flag("--host <address>", "address to listen on; all interfaces if left out"),
  databaseFlag(),
  flag("--base-path <path>", "serve everything under this prefix").argParser(basePath),
  flag("--public-url <url>", "the site's address, used in invitations").argParser(siteUrl),
  flag("--node-url <url>", "in a cluster, where sockets reach this very node").argParser(siteUrl),
  flag("--trust-proxy [addresses]", "whose forwarded headers to believe")
    .preset("loopback")
    .argParser(proxies),
  flag("--metrics-from <addresses>", 'who may read /metrics besides this computer, or "nobody"').argParser(
    scrapers,
  ),
  flag("--limit-per-address <sockets>", "sockets per address; 0 lifts the limits on an address")
    .default(EDGE_LIMITS.socketsPerAddress)
    .argParser(wholeNumber("A limit", 0, 1_000_000)),
  flag("--room-password <password>", "ask for this password to create a room"),
  flag("--admin-password <password>", "a password for the admin page at /admin, beside the owner's link"),
  ...SWITCH_FLAGS,
  ...RETENTION_FLAGS,
  flag("--log-level <level>", "the least that is logged")
    .choices(["info", "warn", "error", "silent"])
    .default("info"),
];

/** npm takes every flag that does not follow a `--` for a setting of its own, and shows it in the environment. */
export function lostFlagsWarning(): string | null {
  if (process.env.npm_lifecycle_event !== "start") return null;
  const lost = SERVE_FLAGS.filter(
    (option) => `npm_config_${option.name().replace(/^no-/, "").replaceAll("-", "_")}` in process.env,
  )
    .map((option) => option.flags)
    .join(" ");
  if (!lost) return null;
  return `npm did not pass on ${lost}. Write "npm start -- ${lost}", and in PowerShell write npm.cmd for npm.`;
}
