// The programs that some tests need. A test names them with `canRun`, and starts them by `pathOf`.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const postgresVersions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...postgresVersions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
];

const onPath = (...names: string[]): string[] =>
  names.flatMap((name) => FOLDERS.map((folder) => join(folder, name)));

// The shell comes first: it builds no window for each page, and so needs about half the CPU.
const CHROMIUMS = [
  ...onPath("chromium-headless-shell", "chromium", "chromium-browser"),
  ...onPath("google-chrome", "google-chrome-stable", "microsoft-edge"),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

interface Program {
  /** Where it may be, the best first. */
  places: string[];
  /** The environment variable that gives its path instead. */
  variable?: string;
  /** Tells it from another program of the same name. */
  isUsable?(path: string): boolean;
  /** What is skipped without it. */
  tests: string;
}

const PROGRAMS = {
  Chromium: { places: CHROMIUMS, variable: "CHROMIUM", tests: "the browser tests and the cluster drill" },
  Firefox: { places: onPath("firefox-esr", "firefox"), tests: "the Firefox test" },
  WebKitWebDriver: { places: onPath("WebKitWebDriver"), tests: "the WebKit test" },
  Xvfb: { places: onPath("Xvfb"), tests: "the WebKit test" },
  nginx: { places: onPath("nginx"), variable: "NGINX", tests: "the proxy tests and the cluster drill" },
  openssl: { places: onPath("openssl"), tests: "the TLS and proxy tests and the cluster drill" },
  PostgreSQL: {
    places: onPath("initdb"),
    // Some client packages have initdb without the server.
    isUsable: (initdb) => existsSync(join(initdb, "..", "postgres")),
    tests: "the PostgreSQL and pgbouncer tests and the cluster drill",
  },
  pgbouncer: { places: onPath("pgbouncer"), tests: "the pgbouncer tests" },
  Python: {
    places: onPath("python3"),
    isUsable: (path) => spawnSync(path, ["-c", "import websockets"]).status === 0,
    tests: "the tests of the Python starter, which also need its websockets package",
  },
  script: {
    places: onPath("script"),
    // BSD's takes other arguments.
    isUsable: (path) => String(spawnSync(path, ["--version"]).stdout).includes("util-linux"),
    tests: "the tests of playing in a terminal",
  },
} satisfies Record<string, Program>;

type Name = keyof typeof PROGRAMS;

function find(name: Name): string | undefined {
  const { places, variable, isUsable = () => true }: Program = PROGRAMS[name];
  const chosen = variable && process.env[variable];
  return (chosen ? [chosen] : places).find((path) => existsSync(path) && isUsable(path));
}

function explainMissing(name: Name): string {
  const { variable }: Program = PROGRAMS[name];
  return `${name} was not found. Put it on PATH${variable ? `, or set ${variable} to its path` : ""}.`;
}

export function pathOf(name: Name): string {
  const path = find(name);
  if (!path) throw new Error(explainMissing(name));
  return path;
}

/** Whether to run a test that needs all of these. CI runs every test, so there a missing program fails it. */
export const canRun = (...names: Name[]): boolean => Boolean(process.env.CI) || names.every(find);

/** Vitest's global set-up. When the run ends, it says what was skipped and why. */
export default () => (): void => {
  for (const [name, { tests }] of Object.entries(PROGRAMS))
    if (!canRun(name)) console.warn(`Skipped ${tests}: ${explainMissing(name)}`);
};
