import { horde } from "../../../shared/games/horde/index.ts";
import { hasGiant, MAX_FRIENDS } from "../../../shared/games/horde/state.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { isSeatless } from "../../../shared/rules/state.ts";
import { msg } from "../../../shared/words.ts";
import { rich, t } from "../../words/t.ts";
import type { ModeText } from "../mode-text.ts";

export const HORDE_RED = "#ff2e63";

/** The next wave's clock turns urgent, and a giant is announced, this long before it comes. */
const WARNING_MS = 3000;

const sharedLives = ({ snakes }: Snapshot): number =>
  snakes.find(({ part }) => part === "friend")?.lives ?? 0;

export const hordeText: ModeText = {
  toggle: {
    label: msg("Together against waves"),
    needs: ({ lives, maxPlayers }) => ({
      lives: lives ?? horde.settings.lives,
      teams: null,
      winBy: "score",
      roundsToWin: 1,
      ...(maxPlayers > MAX_FRIENDS && { maxPlayers: MAX_FRIENDS }),
    }),
  },
  rule: () => t("waves"),
  goal: (game) => t("{game}: make the raiders crash into you", { game }),

  figures(snapshot) {
    const { wave, elapsedMs } = snapshot;
    if (!wave) return [];
    const lives = sharedLives(snapshot);
    const leftMs = wave.nextAtMs - elapsedMs;
    const hasBegun = wave.number > 0;
    const giantIsNext = hasGiant(wave.number + 1);
    return [
      { label: t("Lives"), value: lives, urgent: lives === 1 },
      ...(hasBegun ? [{ label: t("Wave"), value: wave.number }] : []),
      {
        label: giantIsNext ? t("Giant in") : hasBegun ? t("Next in") : t("Wave 1 in"),
        value: { leftMs },
        urgent: giantIsNext || (hasBegun && leftMs < WARNING_MS),
      },
    ];
  },

  terminalFigures(snapshot) {
    const { wave, elapsedMs, outcome, snakes } = snapshot;
    if (!wave) return { first: [], later: [] };
    const giant = snakes.find(({ part, alive }) => part === "giant" && alive);
    const seconds = Math.max(0, Math.ceil((wave.nextAtMs - elapsedMs) / 1000));
    return {
      first: [`Wave ${wave.number}`, `Shared lives ${sharedLives(snapshot)}`],
      later: [giant && `Giant ${giant.lives}`, !outcome && `Next in ${seconds}s`],
    };
  },

  news({ wave, elapsedMs }) {
    if (!wave?.number) return null;
    const { number, nextAtMs } = wave;
    if (hasGiant(number + 1) && nextAtMs - elapsedMs <= WARNING_MS) return t("A giant is coming!");
    return hasGiant(number) ? t("Wave {number}: the giant", { number }) : t("Wave {number}", { number });
  },

  outcome({ wave, snakes }, you) {
    if (!wave) return null;
    const isAlone = snakes.every((snake) => isSeatless(snake) || snake.id === you);
    return isAlone
      ? t("You reached wave\u00a0{wave}", { wave: wave.number })
      : t("The team reached wave\u00a0{wave}", { wave: wave.number });
  },

  score: {
    heading: () => t("Wave"),
    amount: (number) => t("wave {number}", { number }),
    summary: (wave) => t("Wave {wave}", { wave }),
    medal: (values) => rich("{figure} {count, plural, one {wave} other {waves}}", values),
    bestIsStill: (values) =>
      t(
        "The best is still wave {score}: {place} on the {game} board, {company, select, alone {alone} other {with others}}.",
        values,
      ),
  },

  parts: {
    raider: { colour: HORDE_RED, glyph: "w" },
    giant: { colour: HORDE_RED, glyph: "M", bossName: msg("Giant") },
  },
};
