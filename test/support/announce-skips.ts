import { browserPath } from "./browser.ts";
import { firefoxPath, hasWebKit, nginxPath, pgbouncerPath, postgresFolder } from "./programs.ts";

const NEEDS = [
  [
    browserPath,
    "Skipped the browser tests: no Chromium or Chrome was found. Set CHROMIUM to the path of one.",
  ],
  [firefoxPath, "Skipped the Firefox test: no firefox-esr or firefox was found on PATH."],
  [
    hasWebKit,
    "Skipped the WebKit test: it needs WebKitWebDriver (Debian's webkit2gtk-driver) and Xvfb on PATH.",
  ],
  [nginxPath, "Skipped the proxy tests: no nginx was found. Install it, or set NGINX to its path."],
  [
    postgresFolder,
    "Skipped the PostgreSQL and cluster tests: no initdb was found. Install PostgreSQL, or put its programs on PATH.",
  ],
  [pgbouncerPath, "Skipped the pgbouncer tests: no pgbouncer was found. Install it, or put it on PATH."],
];

export default function announceSkips() {
  return () => {
    for (const [found, notice] of NEEDS) if (!found && !process.env.CI) console.warn(notice);
  };
}
