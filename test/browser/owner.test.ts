import { expect, test } from "vitest";
import { openStoreThread } from "../../server/app/store-thread.ts";
import { PHONE } from "../support/browser.ts";
import { describeInBrowser, press, setUpSite } from "../support/pages.ts";

describeInBrowser("a server with nothing set up", async () => {
  const store = await openStoreThread();
  const site = setUpSite([], { store });

  test("the link makes a browser the owner's, which hears of a report and passes the role to a phone", async () => {
    const room = await site.createRoom({ settings: { autoStart: false } });
    const [ann] = [await site.joinWithoutPage(room, "Ann"), await site.joinWithoutPage(room, "Bo")];
    const link = await store.query("issueOwnerLink", { root: site.base });
    const laptop = await site.open(link);
    await press(laptop, "Be the owner on your phone");
    expect(laptop.url()).toBe(`${site.base}/admin`);
    const code = await laptop.getByText(/^\w{6}-\w{6}$/).textContent();

    ann.send({ type: "report", id: "p2" });
    await laptop.goto(site.base).then(() => ann.next("reported"));
    await laptop.getByText("A player has sent a report.").waitFor();
    await press(laptop, "Admin page");
    await laptop.getByRole("heading", { name: "1 report" }).waitFor();

    const phone = await site.open(`/admin#code=${code}`, PHONE);
    await phone.getByRole("heading", { name: "1 report" }).waitFor();
    await store.query("issueOwnerLink", { replace: true });
    await phone.reload();
    await phone.getByText("This page is for whoever runs the server.").waitFor();
  });
});
