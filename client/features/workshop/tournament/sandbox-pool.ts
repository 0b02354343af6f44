// Plays many games in few sandboxes. Each author has a sandbox of their own, which is closed to make way for another's.
import type { Language } from "../../../../shared/features/workshop/program.ts";
import type { LoadingRunner } from "../state/workbench.ts";

/** Both sides of a game think at once, so this keeps two cores busy. */
const GAMES_AT_ONCE = 2;
/** Python takes seconds to load, and may grow to 128 MB. */
export const MAX_SANDBOXES = 9;
/** These stay loaded while all the others come and play them. One sandbox is spare, for when a game runs long. */
const RESIDENTS = MAX_SANDBOXES - GAMES_AT_ONCE - 1;

export interface Author {
  language: Language;
}

export interface Pairing<A extends Author> {
  authors: readonly [A, A];
}

export type CreateRunner = (language: Language) => LoadingRunner;

/** An order that needs few loads: one group of residents after another, Python's first, with each visitor's games together. */
function inLoadingOrder<Game extends Pairing<Author>>(games: readonly Game[]): Game[] {
  const authors = [...new Set(games.flatMap((game) => game.authors))].sort(
    (a, b) => Number(b.language === "python") - Number(a.language === "python"),
  );
  function rank(game: Game): number {
    const places = game.authors.map((author) => authors.indexOf(author));
    const [resident, visitor] = [Math.min(...places), Math.max(...places)];
    return (Math.floor(resident / RESIDENTS) * authors.length + visitor) * authors.length + resident;
  }
  return [...games].sort((a, b) => rank(a) - rank(b));
}

/**
 * Calls `play` for each game, with its authors' runners. It rejects with the first error of `play`, and starts no more
 * games after that or once `stopped` is aborted. It ends when every game that began has ended.
 */
export async function playInPool<Game extends Pairing<Author>>(
  games: readonly Game[],
  createRunner: CreateRunner,
  play: (game: Game, runners: [LoadingRunner, LoadingRunner]) => Promise<void>,
  stopped: AbortSignal,
): Promise<void> {
  const waiting = inLoadingOrder(games);
  const live = new Map<Author, LoadingRunner>();
  const running = new Map<Game, Promise<unknown>>();
  const errors: unknown[] = [];

  const isBusy = (author: Author): boolean =>
    [...running.keys()].some((game) => game.authors.includes(author));
  function nextGameOf(author: Author): number {
    const index = waiting.findIndex((game) => game.authors.includes(author));
    return index < 0 ? waiting.length : index;
  }
  function close(author: Author): void {
    live.get(author)?.close();
    live.delete(author);
  }
  function runnerOf(author: Author): LoadingRunner {
    if (!live.has(author) && live.size === MAX_SANDBOXES) {
      const idle = [...live.keys()].filter((other) => !isBusy(other));
      close(idle.reduce((a, b) => (nextGameOf(a) >= nextGameOf(b) ? a : b)));
    }
    const runner = live.get(author) ?? createRunner(author.language);
    live.set(author, runner);
    return runner;
  }

  function begin(game: Game): void {
    waiting.splice(waiting.indexOf(game), 1);
    // Its authors count as busy from here, so that neither's sandbox makes way for the other's.
    const ended = Promise.resolve()
      .then(() => play(game, [runnerOf(game.authors[0]), runnerOf(game.authors[1])]))
      .catch((error) => errors.push(error))
      .then(() => running.delete(game));
    running.set(game, ended);
  }

  for (;;) {
    const mayBegin = running.size < GAMES_AT_ONCE && !stopped.aborted && errors.length === 0;
    const game = mayBegin && waiting.find(({ authors }) => !authors.some(isBusy));
    if (game) begin(game);
    else if (running.size > 0) await Promise.race(running.values());
    else break;
  }
  for (const author of live.keys()) close(author);
  if (errors.length > 0) throw errors[0];
}
