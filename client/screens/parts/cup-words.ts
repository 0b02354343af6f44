import type { CupAward } from "../../../shared/protocol/cup.ts";
import { ordinal, plural } from "../../room/wording.ts";

interface CupAwardText {
  emoji: string;
  title: string;
  detail: string;
}

export function describeCupAward(award: CupAward): CupAwardText {
  switch (award.kind) {
    case "champion":
      return { emoji: "🏆", title: "Champion", detail: "Took the cup" };
    case "runner-up":
      return { emoji: "🥈", title: "Runner-up", detail: "One step from the cup" };
    case "most-wins":
      return { emoji: "🏁", title: "Game winner", detail: `Won ${plural(award.count, "game")}` };
    case "most-cut-offs":
      return { emoji: "✂️", title: "Road block", detail: `Made ${plural(award.count, "cut-off")}` };
    case "climber":
      return {
        emoji: "🚀",
        title: "Climber",
        detail: `Rose ${plural(award.count, "place")} after half time`,
      };
    case "fast-start":
      return { emoji: "⚡", title: "Fast starter", detail: "Shone in the first game" };
    case "strong-finish":
      return { emoji: "🔥", title: "Strong finisher", detail: "Shone in the last game" };
    case "steady":
      return { emoji: "⚖️", title: "Steady", detail: "Kept the same form all cup" };
    case "upset":
      return { emoji: "🎯", title: "Giant killer", detail: `Beat ${award.name} in ${award.title}` };
    case "best-game":
      return { emoji: "⭐", title: "Finest hour", detail: `${ordinal(award.place)} in ${award.title}` };
    case "good-sport":
      return { emoji: "👋", title: "Good sport", detail: "Braved the pit" };
  }
}
