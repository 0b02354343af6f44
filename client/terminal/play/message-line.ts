import { isMinorIn } from "../../../shared/games/index.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Point } from "../../../shared/rules/geometry.ts";
import { EMOJI } from "../../board/palette.ts";
import { describeCutOff, describeDeath, repeatsHeadOn } from "../../room/wording/events.ts";
import type { SessionEvent } from "../../session/session.ts";

const SHOWN_MS = 6000;

/** Remembers the latest chat line or death, and how the player died, since the next snapshot has neither. */
export class MessageLine {
  /** How the player died, in words, until they are back. */
  ownDeath: string | null = null;
  diedAt: Point | null = null;
  #latest = { text: "", until: 0, spoken: false };

  lineAt(now: number): string {
    return now < this.#latest.until ? this.#latest.text : "";
  }

  observe(event: SessionEvent, you: string | null, now: number): void {
    const say = (text: string): void => {
      this.#latest = { text, until: now + SHOWN_MS, spoken: true };
    };
    if (event.type === "chat") say(`${event.name}: ${event.text}`);
    if (event.type === "emote") say(`${event.name}: ${EMOJI[event.emote]}`);
    if (event.type === "error") say(event.message);
    if (event.type === "idle") say("Steer, or you will lose your seat.");
    if (event.type === "snapshot") this.#watch(event, you, now);
  }

  #watch(snapshot: Snapshot, you: string | null, now: number): void {
    for (const event of snapshot.events.filter((each) => each.type === "death")) {
      const cause = describeDeath(snapshot, event, you);
      if (event.id === you) [this.ownDeath, this.diedAt] = [cause, event.cell];
      const isCutOff = snapshot.events[snapshot.events.indexOf(event) + 1]?.type === "cut-off";
      if (!isCutOff && (isMinorIn(snapshot, event.id) || repeatsHeadOn(event, snapshot.events, you)))
        continue;
      const text = isCutOff ? describeCutOff(snapshot, event, you, 0) : cause;
      // A death never replaces chat that is still showing, or there would be no time to read it.
      if (!this.#latest.spoken || now >= this.#latest.until)
        this.#latest = { text, until: now + SHOWN_MS, spoken: false };
    }
    if (snapshot.snakes.find(({ id }) => id === you)?.alive !== false) this.ownDeath = this.diedAt = null;
  }
}
