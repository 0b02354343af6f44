import type { RunningServer } from "../app/start-server.ts";
import { systemClock } from "../lib/time.ts";
import type { Site } from "../site/site.ts";
import { runCloudflared } from "../tunnel/cloudflared.ts";
import { Tunnel } from "../tunnel/tunnel.ts";

/** Opens the tunnel of `--share`, and keeps the site and the terminal up to date. Returns the function that closes it. */
export function share({ addresses, site }: RunningServer, printBanner: () => void): () => Promise<void> {
  // Some systems resolve localhost only to ::1, where a server on IPv4 alone does not listen.
  const target = addresses.local.replace("//localhost:", "//127.0.0.1:");
  const source = new URL(target).hostname.replace(/^\[|\]$/g, "");
  let firstUrl: string | undefined;

  function withdraw(next: Site["tunnel"]): void {
    const wasOpen = site.tunnel?.state === "open";
    site.tunnel = next;
    if (!wasOpen) return;
    site.linkLost = true;
    printBanner();
  }

  const tunnel = new Tunnel((...rest) => runCloudflared(target, ...rest), systemClock, {
    connecting: () => withdraw({ state: "connecting", source }),
    closed: () => withdraw({ state: "closed" }),
    opened(url) {
      firstUrl ??= url;
      site.tunnel = { state: "open", source, url };
      site.linkLost = url !== firstUrl;
      printBanner();
    },
    warn: (problem) => console.error(`${problem}\nThe game goes on at the addresses above.\n`),
  });
  return () => tunnel.close();
}
