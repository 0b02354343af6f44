import type { Award, Feat } from "../../../shared/protocol/records.ts";
import { msg } from "../../../shared/words.ts";
import type { FeatWords } from "../../games/mode-text.ts";
import { MODE_AWARDS } from "../../games/text.ts";
import { t } from "../../words/t.ts";
import { clockTime } from "../wording/format.ts";

const duration = (seconds: number): string =>
  seconds < 60
    ? t("{seconds, plural, one {# second} other {# seconds}}", { seconds })
    : clockTime(seconds * 1000);

const WORDS: Record<Exclude<Feat, "comeback">, FeatWords> = {
  cutOffs: {
    emoji: "✂️",
    lead: [
      msg("Road block"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most cut-offs} other {The most cut-offs}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [
      msg("Sneaky"),
      (value) =>
        t(
          "{value, plural, =1 {Cut a rival off once} =2 {Cut a rival off twice} other {Cut a rival off # times}}",
          { value },
        ),
    ],
  },
  length: {
    emoji: "📏",
    lead: [
      msg("Big noodle"),
      (value, claim) =>
        t(
          "{claim, select, tied {Tied for the longest snake} other {The longest snake}}: {value, plural, one {# segment} other {# segments}}",
          { claim, value },
        ),
    ],
    own: [
      msg("Growth spurt"),
      (value) => t("Grew to {value, plural, one {# segment} other {# segments}}", { value }),
    ],
  },
  fruit: {
    emoji: "🍎",
    lead: [
      msg("Bottomless pit"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most fruit} other {The most fruit}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [msg("Snack time"), (value) => t("Ate {value, plural, one {# fruit} other {# fruit}}", { value })],
  },
  escapes: {
    emoji: "😅",
    lead: [
      msg("Escape artist"),
      (value, claim) =>
        t(
          "{claim, select, tied {Tied for the most narrow escapes} other {The most narrow escapes}}: {value}",
          { claim, value },
        ),
    ],
    own: [
      msg("Close shave"),
      (value) =>
        t("Swerved one cell from a crash, {value, plural, =1 {once} =2 {twice} other {# times}}", { value }),
    ],
  },
  lifeSeconds: {
    emoji: "🐢",
    lead: [
      msg("Survivor"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the longest life} other {The longest life}}: {time}", {
          claim,
          time: duration(value),
        }),
    ],
    own: [msg("Hanging in there"), (value) => t("Stayed alive for {time}", { time: duration(value) })],
  },
  leadSeconds: {
    emoji: "🏁",
    lead: [
      msg("Front runner"),
      (value, claim) =>
        t(
          "{claim, select, tied {Tied for the most time in the lead} other {The most time in the lead}}: {time}",
          { claim, time: duration(value) },
        ),
    ],
    own: [msg("Taste of glory"), (value) => t("Held the lead for {time}", { time: duration(value) })],
  },
  crashes: {
    emoji: "💥",
    lead: [
      msg("Stunt double"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most wipe-outs} other {The most wipe-outs}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [
      msg("Fearless"),
      (value) =>
        t("{value, plural, =1 {Wiped out once} =2 {Wiped out twice} other {Wiped out # times}}", { value }),
    ],
  },
  turns: {
    emoji: "🌀",
    lead: [
      msg("Wiggle machine"),
      (value, claim) =>
        t("{claim, select, tied {Tied for the most turns} other {The most turns}}: {value}", {
          claim,
          value,
        }),
    ],
    own: [
      msg("Wiggler"),
      (value) => t("{value, plural, =1 {Turned once} =2 {Turned twice} other {Turned # times}}", { value }),
    ],
  },
};

interface AwardText {
  emoji: string;
  title: string;
  reason: string;
}

export function describeAward({ feat, value, claim }: Award): AwardText {
  if (feat === "comeback")
    return {
      emoji: "🚀",
      title: t("Comeback"),
      reason: t("Won from {value} behind", { value }),
    };
  const words = MODE_AWARDS.get(feat) ?? WORDS[feat as keyof typeof WORDS];
  if (!words) return { emoji: "👋", title: t("Good sport"), reason: t("Braved the pit") };
  const { emoji, lead, own } = words;
  const [title, sentence] = claim === "own" ? own : lead;
  return { emoji, title: t(title), reason: sentence(value, claim) };
}
