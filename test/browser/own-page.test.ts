import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { PATIENT, serveThisTest } from "../support/sockets.ts";

const OLD_SECRET = "0123456789abcdef".repeat(2);
/** As the release wrote it for that secret. */
const OLD_LINK = "/carry#secret=0123456789abcdef0123456789abcdef&name=Old+Ann&check=1d36sy3";

const secretsOf = (page) => page.evaluate(() => JSON.parse(localStorage["snakepit.identity"]).secrets);
const nameOn = (page) => page.getByLabel("Your name").inputValue();
const meAt = async (base, secret) =>
  (await fetch(`${base}/api/me`, { headers: { "snakepit-secret": secret } })).json();

async function rename(page, base, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your name").blur();
  const [secret] = await secretsOf(page);
  await until(async () => (await meAt(base, secret)).name).toBe(name);
}

/** What Safari does after a week away. */
async function loseStorage(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

async function useCode(page, code) {
  await page.getByLabel("Code, key or link").fill(code);
  await press(page, "Use it");
}

const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

describeInBrowser("a player's own page", () => {
  const site = setUpSite();

  test("the cookie keeps everyone at a keyboard, apart for each server on a host, and never replaces storage", async () => {
    const serve = async () => (await serveThisTest({ basePath: "/snake", ...PATIENT })).base;
    const bases = [await serve(), await serve()];
    // This browser visits several origins, which `open` would take for a fault.
    const page = await site.open("/api/site", {
      prepare: (page) => page.context().removeAllListeners("request"),
    });
    const kept = [];
    for (const [index, base] of bases.entries()) {
      await page.goto(`${base}/me`);
      await rename(page, base, `Ann ${index}`);
      kept.push(await secretsOf(page));
    }
    expect(kept[0]).not.toEqual(kept[1]);
    await page.goto(`${bases[0]}/me`);
    await nameOn(page);
    await loseStorage(page);
    await until(() => nameOn(page)).toBe("Ann 0");
    expect(await secretsOf(page)).toEqual(kept[0]);

    // An answer that is lost leaves the cookie for the next visit, which keeps both players.
    await page.route("**/api/cookie/*", (route) => route.abort(), { times: 1 });
    await loseStorage(page);
    await rename(page, bases[0], "Meanwhile");
    const [meanwhile] = await secretsOf(page);
    await page.reload();
    await until(() => nameOn(page)).toBe("Ann 0");
    expect((await meAt(bases[0], meanwhile)).id).toBe((await meAt(bases[0], kept[0][0])).id);

    await page.evaluate((secret) => {
      localStorage["snakepit.identity"] = JSON.stringify({ secrets: [secret] });
    }, OLD_SECRET);
    await Promise.all([page.waitForResponse("**/api/me"), page.reload()]);
    expect((await secretsOf(page))[0]).toBe(OLD_SECRET);
  });

  test("a code joins devices at two addresses, until one is withdrawn", async () => {
    const laptop = await site.open();
    await rename(laptop, site.base, "Ann");
    await press(laptop, "Your page");
    await press(laptop, "Add a device");
    const code = await laptop.getByLabel("Your code").textContent();

    const elsewhere = site.base.replace("127.0.0.1", "localhost");
    const otherTab = await site.open(`${elsewhere}/me`);
    await nameOn(otherTab);
    const phone = await otherTab.context().newPage();
    await phone.goto(`${elsewhere}/link#${code}`);
    await phone.getByText("Ann", { exact: true }).waitFor();
    expect(phone.url()).toBe(`${elsewhere}/link`);
    await press(phone, "Yes, that’s me");
    await phone.getByText(/You are .Ann. on this device too/).waitFor();
    await phone.close();
    await until(() => nameOn(otherTab)).toBe("Ann");
    await laptop.getByText("Your other device is you now.").waitFor();
    await press(laptop, "Close");

    await rename(otherTab, site.base, "Annie");
    await comeBackTo(laptop);
    await until(() => nameOn(laptop)).toBe("Annie");
    expect(await seriousFaults(laptop)).toEqual([]);

    await press(laptop, "Withdraw");
    await press(laptop, "Yes, withdraw it");
    await until(() => laptop.getByRole("listitem").count()).toBe(1);
    await loseStorage(otherTab);
    await otherTab.getByText("This one").waitFor();
    expect(await meAt(site.base, (await secretsOf(otherTab))[0])).toMatchObject({ name: null });
  });

  test("a released browser is still that person, whom its link and a saved key bring back, until erased", async () => {
    const released = {
      "snakepit.identity": { secrets: [OLD_SECRET] },
      "snakepit.preferences": { name: "Old Ann", colour: "pink", pattern: "dots" },
    };
    const localStorage = Object.entries(released).map(([name, value]) => ({
      name,
      value: JSON.stringify(value),
    }));
    const { id } = await meAt(site.base, OLD_SECRET);

    // The link is opened before its own browser has been back.
    const second = await site.open(OLD_LINK.slice(0, -3));
    await second.getByText("This link is not complete.").waitFor();
    await useCode(second, `https://last-week.example${OLD_LINK}`);
    await second.getByText("Old Ann").waitFor();
    await press(second, "Yes, that’s me");
    await until(() => meAt(site.base, OLD_SECRET)).toMatchObject({ id, name: "Old Ann" });

    const storageState = { cookies: [], origins: [{ origin: site.base, localStorage }] };
    const old = await site.open("/me", { storageState });
    await until(() => meAt(site.base, OLD_SECRET)).toMatchObject({ id, ...released["snakepit.preferences"] });
    async function saved(button) {
      const [file] = await Promise.all([old.waitForEvent("download"), press(old, button)]);
      return readFile(await file.path(), "utf8");
    }
    expect(JSON.parse(await saved("Download"))).toMatchObject({ id, colour: "pink", kept: { stars: 0 } });
    await press(old, "Save a private key");
    const key = await saved("Save as a file");

    // A chat app's browser shows the file instead, over the key's dialog. Back closes one dialog at a time.
    await old.evaluate("Object.defineProperty(navigator, 'userAgent', { value: 'Android 14; wv) Chrome' })");
    await press(old, "Save as a file");
    expect(await old.getByRole("textbox", { name: "snakepit-key.txt" }).inputValue()).toBe(key);
    for (const left of [1, 0]) {
      await old.goBack();
      await until(() => old.getByRole("dialog").count()).toBe(left);
    }
    expect(old.url()).toBe(`${site.base}/me`);

    const third = await site.open("/me");
    await useCode(third, key);
    await press(third, "Yes, that’s me");
    await until(() => nameOn(third)).toBe("Old Ann");
    await press(third, "Erase me");
    await press(third, "Yes, erase me");
    await third.getByText("You are a new player now.").waitFor();
    expect(await nameOn(third)).not.toBe("Old Ann");
    // Another of the devices does not send the name back.
    await comeBackTo(old);
    await until(() => nameOn(old)).not.toBe("Old Ann");
    expect(await meAt(site.base, OLD_SECRET)).toMatchObject({ name: null, colour: null });
  });
});
