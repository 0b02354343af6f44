import { expect, test } from "vitest";
import { describeInBrowser, setUpSite } from "../support/pages.ts";
import { borrowProfile } from "../support/profiles.ts";

describeInBrowser("a browser profile that is handed on", () => {
  const site = setUpSite();
  async function visit() {
    const borrowed = await borrowProfile({ args: [], options: {}, scripts: [] });
    await borrowed.page.goto(`${site.base}/api/site`);
    return { ...borrowed, context: borrowed.page.context() };
  }

  test("has nothing of the test before, and one that a test has changed is not handed on", async () => {
    const first = await visit();
    await first.page.evaluate(() => {
      localStorage.early = sessionStorage.early = "1";
      addEventListener("pagehide", () => Object.assign(localStorage, { late: "1" }));
    });
    await first.page.evaluate('document.cookie = "early=1"');
    await first.handBack();

    const second = await visit();
    expect(second.context === first.context).toBe(true);
    const kept = () => [localStorage.length, sessionStorage.length, document.cookie];
    expect(await second.page.evaluate(kept)).toEqual([0, 0, ""]);
    await second.context.setOffline(true);
    await second.handBack();

    const third = await visit();
    expect(third.context === first.context).toBe(false);
    await third.handBack();
  });
});
