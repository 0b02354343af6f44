// The notices in index.html are in English, so that they show even if no script runs.
import { effect } from "@preact/signals";
import { t } from "../words/t.ts";

/** Keeps them in the player's language. */
export function translateNotices(): void {
  effect(() => {
    const words = {
      "#failure p": t("Something went wrong on this page. Reloading keeps your seat in a game."),
      "#reload": t("Reload"),
      "#failure .dismiss": t("Dismiss"),
      "#too-old p": t("This browser is too old for Snakepit. Update it, or open this page in a newer one."),
      "#too-old .dismiss": t("Try anyway"),
    };
    for (const [selector, text] of Object.entries(words)) {
      const element = document.querySelector(selector);
      if (element) element.textContent = text;
    }
  });
}
