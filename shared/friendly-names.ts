const ADJECTIVES = "Zippy Sly Lucky Mellow Brave Wiggly Sunny Nimble Jolly Dizzy Cosmic Minty".split(" ");
const SNAKES = "Adder Boa Cobra Mamba Python Viper Racer Krait Taipan Noodle Asp Garter".split(" ");

/** A name for someone who gave none. `below(n)` picks a whole number under n. */
export function friendlyName(below: (bound: number) => number): string {
  return `${ADJECTIVES[below(ADJECTIVES.length)]} ${SNAKES[below(SNAKES.length)]}`;
}

const FRIENDLY_NAME = new RegExp(`^(${ADJECTIVES.join("|")}) (${SNAKES.join("|")})$`);

export const isFriendlyName = (name: string): boolean => FRIENDLY_NAME.test(name);

/** What strangers see in place of a name that may not be shown. */
export const HIDDEN_NAME = "(name hidden)";

/** What the page calls a room that this person opens. */
export const roomNameFor = (name: string): string => `${name}’s pit`;

/** Whose name a room has; any other name is returned as it is. */
export const ownerIn = (roomName: string): string => roomName.replace(/['’]s pit$/i, "");
