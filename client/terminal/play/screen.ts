import { emitKeypressEvents, type Key } from "node:readline";
import type { Size } from "../../../shared/rules/geometry.ts";
import type { Grid } from "./grid.ts";

/**
 * Switches to the alternate screen, hides the cursor, and turns wrapping off so that the last cell cannot scroll
 * it.
 */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** For a terminal that does not know its size. */
const USUAL_SIZE: Size = { width: 80, height: 24 };

const { stdin, stdout } = process;

/** The terminal, from taking it over until giving it back. */
export class Screen {
  readonly #coloured = stdout.hasColors();
  #shown: string[] = [];
  #restored = false;

  constructor(onKey: (key: Key) => void) {
    process.on("exit", () => this.restore());
    // Restore before a crash's stack trace is printed, or the trace would vanish with the alternate screen.
    process.on("uncaughtExceptionMonitor", () => this.restore());
    // A terminal that has hung up fails every call. Ignore that, since SIGHUP then ends the game.
    for (const stream of [stdin, stdout]) stream.on("error", () => {});
    stdout.on("resize", () => {
      this.#shown = [];
    });
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", (_: unknown, key: Key) => onKey(key));
    stdout.write(TAKE_OVER);
  }

  get size(): Size {
    return { width: stdout.columns || USUAL_SIZE.width, height: stdout.rows || USUAL_SIZE.height };
  }

  show(grid: Grid): void {
    // A slow terminal skips frames, so that nothing queues up.
    if (stdout.writableNeedDrain) return;
    const rows = grid.rows(this.#coloured);
    const changes = rows
      .map((row, y) => (row === this.#shown[y] ? "" : `\x1b[${y + 1}H\x1b[2K${row}`))
      .join("");
    this.#shown = rows;
    if (changes) stdout.write(changes);
  }

  restore(): void {
    if (this.#restored) return;
    this.#restored = true;
    stdout.write(GIVE_BACK);
    stdin.setRawMode(false).pause();
  }
}
