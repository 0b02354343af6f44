import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The shell comes first: it builds no window for each page, and so needs about half the CPU.
const ON_PATH = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

const onPath = ON_PATH.flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
export const browserPath = (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...ELSEWHERE]).find(
  existsSync,
);

export function launchBrowser(args = []) {
  if (!browserPath)
    throw new Error("No browser was found. Install Chromium or Chrome, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath: browserPath, args: ["--disable-quic", ...args] });
}

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
