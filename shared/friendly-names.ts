const ADJECTIVES = "Zippy Sly Lucky Mellow Brave Wiggly Sunny Nimble Jolly Dizzy Cosmic Minty".split(" ");
const SNAKES = "Adder Boa Cobra Mamba Python Viper Racer Krait Taipan Noodle Asp Garter".split(" ");

/** A name for someone who gave none. `below(n)` picks a whole number under n. */
export function friendlyName(below: (bound: number) => number): string {
  return `${ADJECTIVES[below(ADJECTIVES.length)]} ${SNAKES[below(SNAKES.length)]}`;
}
