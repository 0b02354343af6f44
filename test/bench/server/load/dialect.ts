// What the generator needs from each contestant's protocol.
import type { Cell, Direction } from "../../../../shared/rules/geometry.ts";

export interface SnakeView {
  name: string;
  direction: Direction | null;
  score: number;
  /** Head first; empty while dead. */
  body: Cell[];
}

export interface View {
  tick: number;
  /** When the tick was due on the server's clock, if the server says. */
  time?: number;
  /** Both are left out where there is no game. */
  snakes?: SnakeView[];
  food?: Cell[];
}

type Input =
  { type: "turn"; direction: Direction; tick?: number } | { type: "probe"; id: number; tick: number };
export type Send = (input: Input) => void;

/** Seats a player. Ticks are decoded only for one who has `see`; the server does the same work for all. */
export type Join = (name: string, see?: (view: View) => void) => Promise<Send>;

export interface Dialect {
  openRoom(base: string, bots: number): Promise<Join>;
}

export async function post(url: URL, body: object) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url.pathname} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
