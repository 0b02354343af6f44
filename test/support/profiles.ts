// Browser profiles, handed on from test to test. A page costs a third less in a process that has shown one before.
import { launchBrowser } from "./browser.ts";

/** A test's page is closed before optimising its scripts could pay. */
export const NO_OPTIMISER = "--js-flags=--no-opt --no-maglev";
/** With this, all of a profile's pages share a process, which lasts for as long as any of them is open. */
const ONE_PROCESS_EACH = "--renderer-process-limit=1";
const MAX_SPARE = 8;
/** The methods of a profile, and of its clock, whose effect would outlast a test. */
const LASTING =
  /^(add(?!Listener)|set(?!MaxListeners)|route|grant|expose|close|install|pause|resume|fastForward|runFor)/;

const browsers = new Map();
/** The last that was handed back comes first. */
const spare = [];

// Vitest ends a worker by this signal, and Playwright removes its browsers and their files on exit.
process.once("SIGTERM", () => process.exit());

/** This worker's browser with these flags. */
export function browserWith(args) {
  const key = args.join(" ");
  if (!browsers.has(key)) browsers.set(key, launchBrowser([NO_OPTIMISER, ONE_PROCESS_EACH, ...args]));
  return browsers.get(key);
}

function onLastingChange(target, notice) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target)).filter((each) =>
    LASTING.test(each),
  )) {
    const method = target[name].bind(target);
    target[name] = (...args) => {
      notice();
      return method(...args);
    };
  }
}

async function newProfile({ args, options, scripts }, key) {
  const context = await (await browserWith(args)).newContext(options);
  context.setDefaultTimeout(20_000);
  for (const script of scripts) await context.addInitScript(script);
  const blankPage = await context.newPage();
  const session = await context.newCDPSession(blankPage);
  const profile = { key, context, blankPage, session, origins: new Set(), isChanged: false };
  for (const target of [context, context.clock])
    onLastingChange(target, () => Object.assign(profile, { isChanged: true }));
  return profile;
}

/**
 * A page in a profile that nobody else is using, with no cookies and nothing stored. `handBack` closes it.
 * A profile that the test has changed is closed with it.
 */
export async function borrowProfile(kind) {
  const key = JSON.stringify([kind.args, kind.options, kind.scripts.map(String)]);
  const index = spare.findIndex((each) => each.key === key);
  const profile = index < 0 ? await newProfile(kind, key) : spare.splice(index, 1)[0];
  const { context, blankPage, session, origins } = profile;
  const page = await context.newPage();

  // This is left until now, because the last pages wrote as they closed.
  await Promise.all([
    context.clearCookies(),
    ...Array.from(origins, (origin) =>
      session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
    ),
  ]);
  origins.clear();
  context.on(
    "framenavigated",
    (frame) => frame.url().startsWith("http") && origins.add(new URL(frame.url()).origin),
  );

  async function handBack() {
    if (profile.isChanged) return context.close();
    await Promise.all(context.pages().map((each) => each === blankPage || each.close()));
    context.removeAllListeners();
    spare.unshift(profile);
    await Promise.all(spare.splice(MAX_SPARE).map((each) => each.context.close()));
  }
  return { page, handBack };
}
