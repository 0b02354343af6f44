import axe from "axe-core";

export async function seriousFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // `region` is a slow rule, and what it finds is never serious.
  const options = { resultTypes: ["violations"], rules: { region: { enabled: false } } };
  const { violations } = await page.evaluate((each) => window.axe.run(each), options);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
