// What an interpreter lends to the program inside it, whatever the language.
import type { Position } from "../../../../shared/features/workshop/position.ts";
import {
  type Answer,
  type Fault,
  MAX_LABEL_LENGTH,
  MAX_MARKS,
  MAX_PRINTED_LENGTH,
  type Mark,
} from "../../../../shared/features/workshop/program.ts";
import { contains, DIRECTIONS, type Direction, toCell } from "../../../../shared/rules/geometry.ts";
import { nextCell } from "../../../../shared/rules/portals.ts";

/** A `Runner` that answers at once. If it throws, it is broken for good. */
export interface Interpreter {
  start(source: string, seed: number): Answer;
  move(position: Position): Answer;
}

/** What a language's prelude reports of a call. */
export type Reply = { move: Direction | null } | { fault: Fault };

/** The functions that a prelude can call. They take only numbers and strings. */
export interface Host {
  print(text: string): void;
  mark(x: number, y: number, label: string): void;
  /** How many free cells connect to this one, itself included. */
  space(x: number, y: number): number;
}

/** The stretches of free cells that have been counted. A program mostly asks about several cells of the same one. */
const knownRegions = new WeakMap<Position, Set<number>[]>();

export function spaceFrom(position: Position, start: number): number {
  const { surface, free } = position;
  if (free[start] !== "1") return 0;
  const regions = knownRegions.get(position) ?? [];
  const known = regions.find((region) => region.has(start));
  if (known) return known.size;
  const reached = new Set([start]);
  for (const cell of reached)
    for (const direction of DIRECTIONS) {
      const next = nextCell(surface, cell, direction);
      if (free[next] === "1") reached.add(next);
    }
  // Through a portal, a cell may reach one that cannot reach it.
  if (surface.portals.length === 0) knownRegions.set(position, [...regions, reached]);
  return reached.size;
}

/** `answer` makes one call into the program, and gathers what that prints and marks. */
export function createHost(): { host: Host; answer(position: Position | null, call: () => Reply): Answer } {
  let position: Position | null = null;
  let printed = "";
  let marks: Mark[] = [];
  return {
    host: {
      print(text) {
        printed += text.slice(0, MAX_PRINTED_LENGTH - printed.length);
      },
      mark(x, y, label) {
        if (marks.length < MAX_MARKS) marks.push({ cell: [x, y], label: label.slice(0, MAX_LABEL_LENGTH) });
      },
      space: (x, y) =>
        position && contains(position.surface, [x, y])
          ? spaceFrom(position, toCell(position.surface, [x, y]))
          : 0,
    },
    answer(given, call) {
      [position, printed, marks] = [given, "", []];
      const reply = call();
      return { move: null, fault: null, ...reply, printed, marks };
    },
  };
}
