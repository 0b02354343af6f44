import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";
import type { FeatWords } from "../mode-text.ts";

export const turfAwards: Record<string, FeatWords> = {
  claim: {
    emoji: "🗺️",
    lead: [
      msg("Land grab"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the biggest claim} other {The biggest claim}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [
      msg("Settler"),
      (value) => t("Claimed {value, plural, one {# cell} other {# cells}} in one loop", { value }),
    ],
  },
  conquest: {
    emoji: "🚩",
    lead: [
      msg("Conqueror"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most land taken} other {The most land taken}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [
      msg("Trespasser"),
      (value) => t("Took {value, plural, one {# cell} other {# cells}} from rivals", { value }),
    ],
  },
};
