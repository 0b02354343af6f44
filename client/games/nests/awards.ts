import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";
import type { FeatWords } from "../mode-text.ts";

export const nestsAwards: Record<string, FeatWords> = {
  haul: {
    emoji: "🧺",
    lead: [
      msg("Heavy lifter"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the biggest haul} other {The biggest haul}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [msg("Provider"), (value) => t("Brought home {value} in one trip", { value })],
  },
  loot: {
    emoji: "💰",
    lead: [
      msg("Master thief"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most stolen} other {The most stolen}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [msg("Nest robber"), (value) => t("Stole {value} in raids", { value })],
  },
  guard: {
    emoji: "🛡️",
    lead: [
      msg("Guardian"),
      (value, claim) =>
        t(
          "{claim, select, tied {Tied for the most raiders stopped} other {The most raiders stopped}}: {value}",
          { claim, value },
        ),
    ],
    own: [
      msg("Lookout"),
      (value) => t("Stopped {value, plural, one {# raider} other {# raiders}}", { value }),
    ],
  },
};
