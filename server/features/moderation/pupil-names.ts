// The names that a classroom deals. None is one that a page suggests, so a name from another day is never a pupil's.

import { randomInt } from "node:crypto";
import { MAX_NAME_LETTERS } from "../../../shared/protocol/constants.ts";

const ADJECTIVES =
  `Agile Amber Arctic Bold Bouncy Breezy Bright Calm Cheery Clever Cosy Crafty Daring Eager Fancy Fizzy
  Frosty Gentle Golden Happy Jazzy Keen Kind Lively Loyal Lunar Magic Merry Mighty Misty Noble Plucky Polar Quick Rapid
  Royal Silver Snappy Solar Speedy Starry Swift Turbo Witty`.split(/\s+/);
const ANIMALS =
  `Adder Badger Boa Cobra Dragon Eagle Falcon Finch Fox Gecko Heron Iguana Jaguar Koala Lemur Lion Lizard
  Lynx Mamba Newt Otter Owl Panda Puffin Puma Python Racer Raven Robin Tiger Toucan Turtle Viper Wolf`.split(
    /\s+/,
  );

/** Once every pair is taken, names get one of these numbers. They are above any that a room adds. */
const NUMBERS = ["", ...Array.from({ length: 40 }, (_, index) => ` ${60 + index}`)];
/** It leaves space for the number that a room adds to a second tab. */
const LONGEST = MAX_NAME_LETTERS - " 99".length;
const PAIRS = ADJECTIVES.flatMap((adjective) => ANIMALS.map((animal) => `${adjective} ${animal}`));
const PUPIL_NAME = new RegExp(`^(${ADJECTIVES.join("|")}) (${ANIMALS.join("|")})(${NUMBERS.join("|")})$`);

export const isPupilName = (name: string): boolean => PUPIL_NAME.test(name);

/** A random name among the shortest that are free. */
export function freePupilName(taken: ReadonlySet<string>): string {
  for (const number of NUMBERS) {
    const free = PAIRS.map((pair) => pair + number).filter(
      (name) => name.length <= LONGEST && !taken.has(name),
    );
    if (free.length > 0) return free[randomInt(free.length)] as string;
  }
  throw new Error("More names are taken than a classroom keeps.");
}
