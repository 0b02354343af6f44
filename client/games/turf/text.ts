import { msg } from "../../../shared/words.ts";
import { rich, t } from "../../words/t.ts";
import type { ModeText } from "../mode-text.ts";
import { turfAwards } from "./awards.ts";
import { groundMarks } from "./characters.ts";
import { holdersIn, sideOf, trailOf } from "./sides.ts";

/** A claim of at least this many cells gets the longer tune. */
const BIG_CLAIM = 40;

export const turfText: ModeText = {
  toggle: {
    label: msg("Land to claim"),
    needs: ({ pickups }) => ({ pickups: pickups.filter((kind) => kind !== "golden") }),
  },
  fixedSettings: [
    "trails",
    "headOn",
    "extraLifeEvery",
    "killPoints",
    "speedUp",
    "maxLength",
    "foodCount",
    "fruitSeed",
    "scoring",
    "remains",
    "hunger",
  ],
  rule: () => t("land to claim"),
  goal: (game) => t("{game}: loop back home to claim land", { game }),
  tips: () => [
    t("Rivals can cut your trail: keep loops short"),
    t("On your own land no snake can hurt you"),
    t("Cross a rival’s trail to cut them off"),
  ],
  finale: () => t("Cut a trail to steal land!"),
  ground: groundMarks,
  awards: turfAwards,
  ownFigures: ({ id }, snapshot) => [{ label: t("Trail"), value: trailOf(snapshot, id).length }],

  death({ land }, { cause }, cast) {
    if (cause === "trail")
      return t(
        "{whom, select, you {You} other {{rival}}} cut {who, select, you {your} other {{name}’s}} trail",
        cast,
      );
    if (cause === "self" && land)
      return t(
        "{who, select, you {You crossed your own trail} other {{name} crossed their own trail}}",
        cast,
      );
    return null;
  },

  lesson(before, { id, by, cause, cell }) {
    const rival = before.snakes.find((snake) => snake.id === by);
    if (cause === "head-on" && rival && holdersIn(before)(...cell) === sideOf(rival))
      return t("A snake on its own land wins every head-on. Keep clear of rivals who are at home.");
    const count = trailOf(before, id).length;
    if (!by || count === 0) return null;
    return t(
      "A rival can cut any of your trail, which was {count, plural, one {# cell} other {# cells}} long. Turn for home before one gets close to it.",
      { count },
    );
  },

  sound(before, { events, snakes }, ownIds) {
    const claim = events.find(({ type, id }) => type === "claim" && ownIds.includes(id));
    if (!claim) return null;
    const [was = 0, is = 0] = [before.snakes, snakes].map(
      (all) => all.find(({ id }) => id === claim.id)?.score,
    );
    return is - was >= BIG_CLAIM ? "life" : "eat";
  },

  score: {
    heading: () => t("Land"),
    amount: (count) => t("{count, plural, one {# cell} other {# cells}}", { count }),
    medal: (values) => rich("{figure} {count, plural, one {cell} other {cells}}", values),
  },
};
