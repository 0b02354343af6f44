import { renderUnicodeCompact } from "uqr";
import type { Addresses } from "../site/addresses.ts";
import type { Site } from "../site/site.ts";

/** Prints a line of the QR code white on black, whatever the terminal's colours, so that a camera can read it. */
function forCamera(line: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[97;40m${line}\x1b[0m` : line;
}

export function banner(addresses: Addresses, { basePath, publicUrl }: Site): string {
  const local = addresses.local + basePath;
  const lan = addresses.lan.map((url) => url + basePath);
  const qrCode = renderUnicodeCompact(publicUrl ?? lan[0] ?? local, { border: 2 })
    .split("\n")
    .map(forCamera);
  const lines = [
    "Snakepit is running.",
    "",
    `On this computer:  ${local}`,
    ...lan.map((url) => `On your network:   ${url}`),
    ...(publicUrl ? [`For everyone:      ${publicUrl}`] : []),
    ...(lan.length === 0 && !publicUrl ? ["No other device can reach it at this address."] : []),
    "",
    ...qrCode,
    "",
    "Press Ctrl+C to stop.",
  ];
  return `\n${lines.map((line) => `  ${line}`.trimEnd()).join("\n")}\n`;
}
