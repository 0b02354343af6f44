// The one rule for who loses when something that all share is full, whether a table or a queue.

/** A payer who holds no more than this part of the whole is never singled out. */
const SHARE = 1 / 100;
/** Payers who are level take turns in steps of this part. */
const TURN = 1 / 1000;

export interface Cut<Payer> {
  /** `null` if nobody is over their share. Then the rows that matter least go, whoever pays for them. */
  payer: Payer | null;
  amount: number;
}

/** The most that a payer may hold without being the first to lose. */
export const shareOf = (most: number): number => Math.ceil(most * SHARE);

/** What to take away next, given what each payer holds: it comes from the heaviest, until another is heavier. */
export function nextCut<Payer>(held: ReadonlyMap<Payer, number>, excess: number, most: number): Cut<Payer> {
  const [[payer, weight] = [null, 0], [, second] = [null, 0]] = [...held].sort((a, b) => b[1] - a[1]);
  const overShare = weight - shareOf(most);
  if (overShare <= 0) return { payer: null, amount: excess };
  return { payer, amount: Math.min(excess, overShare, Math.max(weight - second, most * TURN)) };
}
