import type { CupAward, GameTitle } from "../../../shared/features/cup/cup.ts";
import { describeAward } from "../../room/results/award-words.ts";
import { ordinal } from "../../room/wording/format.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";

interface CupAwardText {
  emoji: string;
  title: string;
  detail: string;
}

export const gameTitle = ({ title, shelved }: GameTitle): string =>
  shelved ? shownName(shelved.name) : t(title);

export function describeCupAward(award: CupAward): CupAwardText {
  switch (award.kind) {
    case "champion":
      return { emoji: "🏆", title: t("Champion"), detail: t("Took the cup") };
    case "runner-up":
      return { emoji: "🥈", title: t("Runner-up"), detail: t("One step from the cup") };
    case "most-wins":
      return {
        emoji: "🏁",
        title: t("Game winner"),
        detail: t("Won {count, plural, one {# game} other {# games}}", { count: award.count }),
      };
    case "most-cut-offs":
      return {
        emoji: "✂️",
        title: t("Road block"),
        detail: t("Made {count, plural, one {# cut-off} other {# cut-offs}}", { count: award.count }),
      };
    case "climber":
      return {
        emoji: "🚀",
        title: t("Climber"),
        detail: t("Rose {count, plural, one {# place} other {# places}} after half time", {
          count: award.count,
        }),
      };
    case "fast-start":
      return { emoji: "⚡", title: t("Fast starter"), detail: t("Shone in the first game") };
    case "strong-finish":
      return { emoji: "🔥", title: t("Strong finisher"), detail: t("Shone in the last game") };
    case "steady":
      return { emoji: "⚖️", title: t("Steady"), detail: t("Kept the same form all cup") };
    case "feat": {
      const { emoji, title, reason } = describeAward(award.award);
      return { emoji, title, detail: `${gameTitle(award)} · ${reason}` };
    }
    case "upset":
      return {
        emoji: "🎯",
        title: t("Giant killer"),
        detail: t("Beat {name} in {game}", { name: shownName(award.name), game: gameTitle(award) }),
      };
    case "best-game":
      return {
        emoji: "⭐",
        title: t("Finest hour"),
        detail: t("{place} in {game}", { place: ordinal(award.place), game: gameTitle(award) }),
      };
    case "good-sport":
      return { emoji: "👋", title: t("Good sport"), detail: t("Braved the pit") };
  }
}
