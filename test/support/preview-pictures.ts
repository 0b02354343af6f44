// Draws the pictures that links unfurl with, from the games' posters: `npx tsx test/support/preview-pictures.ts`.
import { createServer } from "vite";
import { PICTURE_SIZE } from "../../server/http/previews.ts";
import { launchBrowser } from "./browser.ts";

const ENTRY = `/@fs${new URL("preview-page.tsx", import.meta.url).pathname}`;

const vite = await createServer({
  logLevel: "warn",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  server: { host: "127.0.0.1", hmr: false, watch: null },
});
await vite.listen();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: PICTURE_SIZE });
  const [address] = vite.resolvedUrls.local;
  const body = `<!doctype html><script type="module" src="${ENTRY}"></script>`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator("section").first().waitFor();
  for (const section of await page.locator("section").all())
    await section.screenshot({ path: `client/public/previews/${await section.getAttribute("id")}.png` });
} finally {
  await Promise.all([browser.close(), vite.close()]);
}
