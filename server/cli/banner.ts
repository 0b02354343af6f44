import { renderUnicodeCompact } from "uqr";
import type { Addresses } from "../site/addresses.ts";
import type { Site } from "../site/site.ts";

/** PowerShell drops the `--` on its way to `npm`, but not to `npm.cmd`. */
const startWithShare = (): string => `${process.platform === "win32" ? "npm.cmd" : "npm"} start -- --share`;

/** Prints a line of the QR code white on black, whatever the terminal's colours, so that a camera can read it. */
function forCamera(line: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[97;40m${line}\x1b[0m` : line;
}

/** Who can use the addresses, and how to reach friends elsewhere. */
function audience({ publicUrl, tunnel, linkLost }: Site, hasLan: boolean): string[] {
  if (tunnel?.state === "open") {
    return [
      ...(linkLost
        ? ["This link is new, and the earlier one no longer works. Send it to friends again."]
        : []),
      "Anyone who has the link can play, from anywhere, while this computer stays awake and online.",
      "It is a Cloudflare quick tunnel: no promise of uptime, and at most 200 requests at once.",
    ];
  }
  if (publicUrl) return ["Anyone who can reach that address can play."];
  const who = hasLan
    ? "Only people on your network can join."
    : "No other device can reach it at this address.";
  if (tunnel?.state === "closed") return [who];
  return tunnel
    ? [who, "A tunnel for friends elsewhere is connecting. Its link will appear here."]
    : [who, `For friends elsewhere, start it with: ${startWithShare()}`];
}

export function banner(addresses: Addresses, site: Site, forOwner: string[] = []): string {
  const { basePath, publicUrl } = site;
  const local = addresses.local + basePath;
  const [lan, ...otherLans] = addresses.lan.map((url) => url + basePath);
  const qrCode = renderUnicodeCompact(publicUrl ?? lan ?? local, { border: 2 })
    .split("\n")
    .map(forCamera);
  const lines = [
    "Snakepit is running.",
    "",
    `On this computer:  ${local}`,
    ...(lan ? [`On your network:   ${lan}`] : []),
    ...otherLans.map((url) => `If that fails:     ${url}`),
    ...(publicUrl ? [`For everyone:      ${publicUrl}`] : []),
    "",
    ...audience(site, lan !== undefined),
    "",
    ...qrCode,
    "",
    ...forOwner,
    "",
    "Press Ctrl+C to stop.",
  ];
  return `\n${lines.map((line) => `  ${line}`.trimEnd()).join("\n")}\n`;
}
