import type { RunningServer } from "../app/start-server.ts";
import { systemClock } from "../lib/system-clock.ts";
import { runCloudflared } from "../tunnel/cloudflared.ts";
import { banner } from "./banner.ts";

/** Opens the tunnel of `--share`, and keeps the site and the host up to date. Returns the function that closes it. */
export function share({ addresses, site }: RunningServer): () => Promise<void> {
  // Some systems resolve localhost only to ::1, where a server on IPv4 alone does not listen.
  const target = addresses.local.replace("//localhost:", "//127.0.0.1:");
  const source = new URL(target).hostname.replace(/^\[|\]$/g, "");

  const warn = (problem: string): void =>
    console.error(`${problem}\nThe game goes on at the addresses above.\n`);

  site.tunnel = { state: "connecting", source };
  return runCloudflared(target, systemClock, {
    opened(url) {
      site.tunnel = { state: "open", source, url };
      console.log(banner(addresses, site));
    },
    delayed: warn,
    ended(problem) {
      const wasOpen = site.tunnel?.state === "open";
      site.tunnel = { state: "closed" };
      if (wasOpen) console.log(banner(addresses, site));
      warn(problem);
    },
  });
}
