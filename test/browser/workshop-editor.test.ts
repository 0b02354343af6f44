import { expect, test } from "vitest";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the workshop's editor", () => {
  const site = setUpSite();

  test("a pupil makes a mistake, has it explained, mends it and runs", async () => {
    const page = await site.open("/", {
      viewport: { width: 1366, height: 768 },
      hasBackdrop: false,
      prepare: (page) => page.route("**/pyodide*.wasm", (route) => route.abort()),
    });
    await press(page, "Program a snake");
    const editor = page.getByRole("region", { name: "Editor" });
    const code = editor.getByRole("textbox");
    await editor.getByText("Python could not be loaded").waitFor();
    expect(await page.title()).toContain("Workshop");

    await editor.getByRole("radio", { name: "JavaScript" }).check();
    await code.getByText("function").waitFor();
    await code.press("ControlOrMeta+a");
    await page.keyboard.type("function move(game) {\nreturn up");
    await page.keyboard.press("ControlOrMeta+Enter");
    await editor.getByText('Line 2: The name up is not known. Did you mean "up"?').waitFor();
    expect(await code.locator(".cm-lintRange").allTextContents()).toEqual(["return up"]);

    // A phone types curly quotes.
    for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
    await page.keyboard.type("“left”");
    await until(() => code.locator(".cm-line").nth(1).textContent()).toBe('  return "left"');

    // Tab does not trap the focus, and the key that runs works outside the editor too.
    for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    expect(await code.evaluate((element) => element.matches(":focus"))).toBe(false);
    await page.keyboard.press("ControlOrMeta+Enter");
    await until(() =>
      page.getByRole("slider", { name: "Moment" }).getAttribute("max").then(Number),
    ).toBeGreaterThan(1);
    expect(await editor.getByText("Line 2").count()).toBe(0);

    await editor.getByRole("radio", { name: "Python" }).check();
    await code.getByText("def").waitFor();
    await code.press("ControlOrMeta+a");
    await page.keyboard.insertText("def move(game):\n\treturn “up”");
    await until(() => code.locator(".cm-line").allTextContents()).toEqual([
      "def move(game):",
      '    return "up"',
    ]);
    await editor.getByRole("radio", { name: "JavaScript" }).check();
    await code.getByText('"left"').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  });
});
