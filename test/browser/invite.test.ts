import { expect, test } from "vitest";
import { TUNNEL_URL } from "../support/cloudflared.ts";
import { region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the Invite dialog", () => {
  const site = setUpSite();

  test("says who can use the link, offers the other addresses, and follows the tunnel", async () => {
    const page = await site.open();
    await press(page, "Create a room");
    await page.getByRole("region", { name: "Invitation" }).waitFor();
    const room = site.roomOf(page);
    // Tests listen on loopback alone, where the server has no such addresses to give.
    const json = { lanUrl: "http://192.168.1.20:3000", otherLanUrls: ["http://10.2.0.2:3000"] };
    await page.route("**/api/site", (route) => route.fulfill({ json }));
    await press(page, "Invite");
    const dialog = page.getByRole("dialog");
    const link = () => dialog.getByLabel("Link to this room").inputValue();
    await until(link).toBe(`${json.lanUrl}/r/${room.code}`);
    expect(await dialog.textContent()).toMatch(/only on the same network.*--share/);

    await page.keyboard.press("Escape");
    Object.assign(json, { tunnel: "connecting", linkLost: true });
    await press(page, "Invite");
    await dialog.getByText("The link for friends elsewhere has stopped working").waitFor();

    Object.assign(json, { tunnel: "open", publicUrl: TUNNEL_URL });
    await until(link).toBe(`${TUNNEL_URL}/r/${room.code}`);
    expect(await dialog.textContent()).toMatch(/Anyone who has this link can join.*has changed/);

    await dialog.getByLabel("Address in the link").selectOption({ label: "Same network: 10.2.0.2" });
    await until(link).toBe(`http://10.2.0.2:3000/r/${room.code}`);
    const lobbyLink = () => region(page, "Invitation").getByLabel("Link to this room").inputValue();
    await until(lobbyLink).toBe(`http://10.2.0.2:3000/r/${room.code}`);
  });
});
