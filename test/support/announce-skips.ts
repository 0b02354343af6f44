import { browserPath } from "./browser.ts";

export default function announceSkips() {
  if (browserPath || process.env.CI) return undefined;
  return () =>
    console.warn(
      "Skipped the browser tests: no Chromium or Chrome was found. Set CHROMIUM to the path of one.",
    );
}
