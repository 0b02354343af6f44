import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { DeathEvent } from "../../shared/rules/state.ts";
import { playSound } from "../platform/sounds.ts";
import { countdownNumber, describeDeath, describeOutcome } from "./wording.ts";

export interface FeedLine {
  key: string;
  text: string;
  /** Whether a player at this screen died, or caused the death. */
  own: boolean;
  time: number;
}

export const FEED = { lines: 4, lastsMs: 5000 };

/** Turns ticks into the kill feed, sounds, and words for screen readers. */
export class Commentary {
  feed: FeedLine[] = [];
  /** The latest thing worth saying aloud. */
  announcement = "";
  /** How each player at this screen last died, until they are back. */
  readonly deaths = new Map<string, string>();
  #before: Snapshot | null = null;

  observe(snapshot: Snapshot, ownIds: readonly string[], you: string | null): void {
    const before = this.#before;
    if (before?.tick === snapshot.tick) return;
    this.#before = snapshot;
    const said: string[] = [];
    // A new round or match starts with a clean slate.
    if (before && snapshot.elapsedMs < before.elapsedMs) {
      this.feed = [];
      this.deaths.clear();
    }
    // Lines from the future are dropped too: after a restart, the server's clock may be behind what it was.
    this.feed = this.feed.filter(({ time }) => time <= snapshot.time && snapshot.time - time < FEED.lastsMs);
    for (const { id, alive } of snapshot.snakes) if (alive) this.deaths.delete(id);

    for (const event of snapshot.events) {
      const own = ownIds.includes(event.id);
      if (event.type === "death") said.push(...this.#death(snapshot, event, ownIds, you));
      if (own && event.type === "eat") playSound("eat");
      if (own && event.type === "extra-life") {
        playSound("life");
        said.push("Extra life");
      }
    }

    const count = countdownNumber(snapshot);
    if (count !== null && count !== (before && countdownNumber(before))) playSound("count");
    if (snapshot.outcome && !before?.outcome) {
      playSound(snapshot.outcome.winners.some((id) => ownIds.includes(id)) ? "win" : "end");
      said.push(describeOutcome(snapshot, you));
    } else if (snapshot.phase !== before?.phase) {
      if (snapshot.phase === "playing") playSound("go");
      said.push(
        {
          lobby: "In the lobby",
          countdown: "Get ready",
          playing: "Go",
          paused: "Paused",
          results: "Results",
        }[snapshot.phase],
      );
    }
    if (said.length > 0) this.announcement = said.join(". ");
  }

  #death(snapshot: Snapshot, death: DeathEvent, ownIds: readonly string[], you: string | null): string[] {
    const text = describeDeath(snapshot, death, you);
    const died = ownIds.includes(death.id);
    const own = died || ownIds.includes(death.by ?? "");
    // The first player's own death is told by the hint.
    if (death.id !== ownIds[0]) {
      const line = { key: `${snapshot.tick} ${death.id}`, text, own, time: snapshot.time };
      this.feed = [...this.feed.slice(1 - FEED.lines), line];
    }
    if (died) this.deaths.set(death.id, text);
    if (own) playSound(died ? "death" : "kill");
    return own ? [text] : [];
  }
}
