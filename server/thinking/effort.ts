const CUT = 0.8;
const RECOVERY = 1.01;
/** Enough for a search of one tick ahead. */
const LEAST = 0.002;

/** How hard searches try, as a share of their level's work: down fast when answers are late, and back up slowly. */
export class Effort {
  share = 1;

  record(onTime: boolean): void {
    this.share = Math.max(LEAST, Math.min(1, this.share * (onTime ? RECOVERY : CUT)));
  }
}
