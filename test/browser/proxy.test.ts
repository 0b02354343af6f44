import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWithNginx } from "../support/nginx.ts";
import { ownRowsIn, standingsOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite } from "../support/pages.ts";
import { behindNginx } from "../support/proxied.ts";
import { openSocket, PATIENT, postRoom } from "../support/sockets.ts";

describeInBrowser("in a browser", () => {
  describeWithNginx("behind the documented nginx", () => {
    const site = setUpSite();

    test("a game is played over HTTPS under a sub-path, and a silent client outlasts the idle timeout", async (context) => {
      const { root, server, certificate } = await behindNginx(context, {
        mistakes: { "60s": "9s" },
        flags: () => PATIENT,
      });
      const tls = { ca: readFileSync(certificate) };
      const quietRoom = await postRoom(`${server.addresses.local}/snake`, { preset: "classic" });
      const silent = await openSocket(root, quietRoom, tls);
      await silent.join({ role: "spectator" });
      const twoPings = once(silent.socket, "ping").then(() => once(silent.socket, "ping"));

      const page = await site.open(root, { ignoreHTTPSErrors: true });
      const opened = page.waitForEvent("websocket");
      await page.getByLabel("Your name").fill("Ann");
      await press(page, "Play");
      const socketUrl = (await opened).url();
      await ownRowsIn(standingsOf(page)).first().waitFor();
      const code = page.url().slice(-6);
      expect([page.url(), socketUrl]).toEqual([
        `${root}/r/${code}`,
        `${root.replace("https", "wss")}/api/rooms/${code}/socket`,
      ]);

      const friend = await openSocket(root, { socketUrl }, tls);
      await friend.join({ name: "Bo" });
      await page.reload();
      await standingsOf(page).getByText("Bo", { exact: true }).waitFor();
      const { snakes } = await friend.next("snapshot", ({ snakes }) =>
        snakes.some(({ name }) => name === "Bo"),
      );
      expect(snakes.map(({ name }) => name)).toContain("Ann");
      expect((await page.request.get(`${root}/metrics`)).status()).toBe(403);

      expect(await Promise.race([twoPings.then(() => "still open"), silent.closed])).toBe("still open");
    });
  });
});
