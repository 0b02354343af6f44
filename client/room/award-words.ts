import type { Award } from "./story/awards.ts";
import type { Feat } from "./story/feats.ts";
import { clockTime, plural } from "./wording.ts";

interface FeatWords {
  emoji: string;
  /** The title and the superlative of whoever leads in it. */
  lead: [title: string, superlative: string];
  /** The title and the sentence for anyone else. Neither may claim a lead. */
  own: [title: string, sentence: (amount: string) => string];
  amount(value: number): string;
}

const duration = (seconds: number): string =>
  seconds < 60 ? plural(seconds, "second") : clockTime(seconds * 1000);
const times = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

const WORDS: Record<Exclude<Feat, "comeback">, FeatWords> = {
  cutOffs: {
    emoji: "✂️",
    lead: ["Road block", "most cut-offs"],
    own: ["Sneaky", (amount) => `Cut a rival off ${amount}`],
    amount: times,
  },
  length: {
    emoji: "📏",
    lead: ["Big noodle", "longest snake"],
    own: ["Growth spurt", (amount) => `Grew to ${amount}`],
    amount: (value) => plural(value, "segment"),
  },
  fruit: {
    emoji: "🍎",
    lead: ["Bottomless pit", "most fruit"],
    own: ["Snack time", (amount) => `Ate ${amount}`],
    amount: (value) => `${value} fruit`,
  },
  escapes: {
    emoji: "😅",
    lead: ["Escape artist", "most narrow escapes"],
    own: ["Close shave", (amount) => `Swerved one cell from a crash, ${amount}`],
    amount: times,
  },
  lifeSeconds: {
    emoji: "🐢",
    lead: ["Survivor", "longest life"],
    own: ["Hanging in there", (amount) => `Stayed alive for ${amount}`],
    amount: duration,
  },
  leadSeconds: {
    emoji: "🏁",
    lead: ["Front runner", "most time in the lead"],
    own: ["Taste of glory", (amount) => `Held the lead for ${amount}`],
    amount: duration,
  },
  crashes: {
    emoji: "💥",
    lead: ["Stunt double", "most wipe-outs"],
    own: ["Fearless", (amount) => `Wiped out ${amount}`],
    amount: times,
  },
  turns: {
    emoji: "🌀",
    lead: ["Wiggle machine", "most turns"],
    own: ["Wiggler", (amount) => `Turned ${amount}`],
    amount: times,
  },
};

export interface AwardText {
  emoji: string;
  title: string;
  reason: string;
}

/** For someone whose match was too short for any feat. */
export const TOOK_PART: AwardText = { emoji: "👋", title: "Good sport", reason: "Braved the pit" };

export function describeAward({ feat, value, claim }: Award): AwardText {
  if (feat === "comeback")
    return { emoji: "🚀", title: "Comeback", reason: `Won from ${plural(value, "point")} behind` };
  const { emoji, lead, own, amount } = WORDS[feat];
  if (claim === "own") return { emoji, title: own[0], reason: own[1](amount(value)) };
  const [title, superlative] = lead;
  const isCount = amount === times || feat === "fruit";
  const phrase = claim === "tied" ? `Tied for the ${superlative}` : `The ${superlative}`;
  return { emoji, title, reason: `${phrase}: ${isCount ? value : amount(value)}` };
}
