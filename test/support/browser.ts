import { chromium } from "playwright-core";
import { pathOf } from "./programs.ts";

export function launchBrowser(args = []) {
  return chromium.launch({ executablePath: pathOf("Chromium"), args: ["--disable-quic", ...args] });
}

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
