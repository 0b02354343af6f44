// What each hat costs, in the ladder's stars or the daily challenge's medals.
import { HATS, type Hat } from "../../protocol/constants.ts";

export interface Earnings {
  stars: number;
  /** Days of the daily challenge, each counted under the best medal won on it. */
  medals: Record<"bronze" | "silver" | "gold", number>;
}

/** A better medal counts as a lesser one too. */
export interface Price {
  in: "stars" | keyof Earnings["medals"];
  count: number;
}

export const HAT_PRICES: Record<Hat, Price> = {
  party: { in: "stars", count: 2 },
  bow: { in: "stars", count: 6 },
  cap: { in: "stars", count: 12 },
  cowboy: { in: "stars", count: 20 },
  viking: { in: "stars", count: 30 },
  wizard: { in: "stars", count: 40 },
  sprout: { in: "bronze", count: 1 },
  chef: { in: "silver", count: 3 },
  top: { in: "gold", count: 5 },
};

export function earnedHats({ stars, medals: { bronze, silver, gold } }: Earnings): Hat[] {
  const owned = { stars, bronze: bronze + silver + gold, silver: silver + gold, gold };
  return HATS.filter((hat) => owned[HAT_PRICES[hat].in] >= HAT_PRICES[hat].count);
}
