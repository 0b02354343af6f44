// A test looks at a page only now and then, so on a busy machine it can miss words that go away by themselves.
import { until } from "./pages.ts";

/** Runs in the page, and looks after every change. */
function watch([words, within]) {
  const hasWords = ({ textContent }) => words.test?.(textContent) ?? textContent.includes(words);
  const isShown = (element) => {
    if (!hasWords(element)) return false;
    const inner = [...element.children].filter(hasWords);
    return inner.length > 0 ? inner.some(isShown) : element.checkVisibility({ visibilityProperty: true });
  };
  let wasShown = false;
  function look() {
    wasShown ||= [...document.querySelectorAll(within)].some(isShown);
    if (wasShown) changes.disconnect();
    return wasShown;
  }
  const changes = new MutationObserver(look);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  return look;
}

/**
 * Calls `cause`, and waits until the page has shown `words`, a text or a pattern, in a part that matches the
 * selector `within`.
 */
export async function showsBriefly(page, words, within, cause) {
  const look = await page.evaluateHandle(watch, [words, within]);
  await cause();
  await until(async () => [words, await look.evaluate((each) => each())]).toEqual([words, true]);
}
