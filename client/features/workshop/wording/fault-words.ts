// Says in a plain sentence why a program gave no move.
import type { Fault, Helper } from "../../../../shared/features/workshop/program.ts";
import { DIRECTIONS } from "../../../../shared/rules/geometry.ts";
import { t } from "../../../words/t.ts";
import { describeError } from "./error-words.ts";

const ANSWERS = '"up", "down", "left", "right"';

/** A right call of each helper, which is the same in both languages. */
const CALLS: Record<Helper, string> = {
  ahead: 'game.ahead("up")',
  free: 'game.free(game.ahead("up"))',
  space: 'game.space(game.ahead("up"))',
  distance: "game.distance(game.you.body[0], game.food[0])",
  mark: 'game.mark(game.ahead("up"), "!")',
};

function describeMisuse(helper: Helper): string {
  const values = { helper: `game.${helper}`, example: CALLS[helper] };
  if (helper === "ahead") return t("{helper} needs a direction, like this: {example}", values);
  if (helper === "distance") return t("{helper} needs two cells, like this: {example}", values);
  return t("{helper} needs a cell, like this: {example}", values);
}

function describeAnswer(answer: string): string {
  const meant = DIRECTIONS.find((direction) => answer.toLowerCase().replace(/["\s]/g, "") === direction);
  return meant
    ? t("The answer was {answer}. Write it exactly like this, in small letters: {meant}", {
        answer,
        meant: `"${meant}"`,
      })
    : t("The answer was {answer}, but it must be one of these: {answers}", { answer, answers: ANSWERS });
}

export function describeFault(fault: Fault): string {
  switch (fault.kind) {
    case "error":
      return describeError(fault.message);
    case "misuse":
      return describeMisuse(fault.helper);
    case "too-slow":
      return t("The program took too long over one move. Is there a loop that never ends?");
    case "no-function":
      return t("The program needs a function called {name}. Check its spelling.", { name: "move" });
    case "no-answer":
      return t("The program gave no answer. Whatever happens, it must reach a line such as: {example}", {
        example: 'return "up"',
      });
    case "bad-answer":
      return describeAnswer(fault.answer);
    case "hung":
      return t("The program got stuck, and was stopped. Is it working on something huge?");
    case "crashed":
      return t("The program crashed, probably by using up its memory. Does a list grow for ever?");
  }
}

/** The line to blame, if there is one. */
export const lineOf = (fault: Fault): number | null => ("line" in fault ? fault.line : null);
