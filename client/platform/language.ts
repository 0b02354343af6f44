// Which language the page shows: the player's choice, else the browser's, else English.

import { LOADERS } from "virtual:languages";
import { computed, effect, signal } from "@preact/signals";
import { showFailure } from "../compatibility/failure-notice.ts";
import { ENGLISH, pickLanguage, speak, t } from "../words/t.ts";
import { joinUnits } from "../words/units.ts";
import { preferences } from "./preferences.ts";

export const LANGUAGE_TAGS: readonly string[] = [ENGLISH.tag, ...Object.keys(LOADERS)];

const shown = signal(ENGLISH);

const wantedTag = computed(
  () =>
    pickLanguage([preferences.value.language ?? "", ...navigator.languages], LANGUAGE_TAGS) ?? ENGLISH.tag,
);

/** A language that cannot be fetched leaves the page as it is, under a notice. */
async function load(tag: string): Promise<void> {
  const loader = LOADERS[tag];
  const language = loader ? ((await loader().catch(showFailure)) ?? shown.peek()) : ENGLISH;
  if (tag !== wantedTag.peek()) return;
  // `Intl` throws on some tags that browsers report, such as `en-US@posix`.
  const regionalTag = navigator.languages.find((each) => each.match(/^(.+)-\w\w\d?$/)?.[1] === language.tag);
  shown.value = { ...language, regionalTag };
  document.documentElement.lang = language.tag;
}

/** Resolves once the first language is there. */
export function followLanguage(): Promise<void> {
  speak(shown, joinUnits);
  return new Promise((resolve) => effect(() => void load(wantedTag.value).then(resolve)));
}

/** The notices in index.html are written in English, so that they show even if no script runs. */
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
