import { type Signal, signal } from "@preact/signals";
import { isMinorIn } from "../../../shared/games/index.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { DeathEvent } from "../../../shared/rules/state.ts";
import { msg } from "../../../shared/words.ts";
import { describeLastSeconds, finaleBegins, finaleLeftMs, finaleOf } from "../../games/finale.ts";
import { askModes } from "../../games/text.ts";
import { t } from "../../words/t.ts";
import { describeCutOff, describeDeath, describeOutcome, nameIn, repeatsHeadOn } from "../wording/events.ts";
import { describePower } from "../wording/powers.ts";
import { cutOffPoints } from "../wording/room.ts";

export interface FeedLine {
  key: string;
  text: string;
  /** Whether a player at this screen died, or caused the death. */
  own: boolean;
  time: number;
}

export const IN_LOBBY = msg("In the lobby");
export const FEED = { lines: 4, lastsMs: 5000 };
/** How long a tip or a banner shows. */
const FLASH_MS = 2500;
const TIME_WARNINGS_MS = [30_000, 10_000];

interface Flash {
  text: string;
  time: number;
}

/** What is new for those at this screen. News for only some of them begins with their names. */
function newsFor(before: Snapshot, snapshot: Snapshot, ownIds: readonly string[]): string | null {
  const freshFor = (id: string | null): string | null => {
    const [old, latest] = [before, snapshot].map((each) => askModes(({ news }) => news?.(each, id)));
    return latest && latest !== old ? latest : null;
  };
  if (ownIds.length === 0) return freshFor(null);
  const text = ownIds.map(freshFor).find(Boolean) ?? null;
  const told = ownIds.filter((id) => freshFor(id) === text);
  if (!text || told.length === ownIds.length) return text;
  return `${told.map((id) => nameIn(snapshot, id)).join(", ")} · ${text}`;
}

/** What to say of a finale, as it begins. */
function followFinale(before: Snapshot | null, snapshot: Snapshot, settings: Settings): string[] {
  const leftMs = finaleLeftMs(snapshot, settings);
  if (leftMs === null || !finaleBegins(before, snapshot, settings)) return [];
  return [`${describeLastSeconds(leftMs)} ${finaleOf(snapshot, settings)?.rule}`];
}

/** The clock is only seen, so this says when it runs low, unless a finale has just said so. */
function warnOfTime(before: Snapshot | null, snapshot: Snapshot, settings: Settings): string[] {
  const { roundMs } = settings;
  if (!roundMs || !before || snapshot.outcome || finaleBegins(before, snapshot, settings)) return [];
  const isReached = (leftMs: number): boolean =>
    roundMs - before.elapsedMs > leftMs && roundMs - snapshot.elapsedMs <= leftMs;
  return TIME_WARNINGS_MS.filter(isReached).slice(-1).map(describeLastSeconds);
}

/** Turns ticks into the kill feed, and words for screen readers. */
export class Commentary {
  readonly feed = signal<FeedLine[]>([]);
  /** A few words on the pickup that a player at this screen has just taken or used up. */
  readonly tip = signal<Flash | null>(null);
  /** The game's latest news, while it is fresh. */
  readonly banner = signal<Flash | null>(null);
  /** The latest thing worth saying aloud. */
  readonly announcement = signal("");
  /** How each player here last died, until they are back. Each is a function, so that it follows a change of language. */
  readonly deaths = new Map<string, () => string>();
  #before: Snapshot | null = null;

  observe(snapshot: Snapshot, ownIds: readonly string[], you: string | null, settings?: Settings): void {
    const before = this.#before;
    if (before?.tick === snapshot.tick) return;
    this.#before = snapshot;
    const said: string[] = [];
    const killPoints = settings ? cutOffPoints(settings) : 0;
    // A new round or match starts with a clean slate.
    if (before && snapshot.elapsedMs < before.elapsedMs) {
      this.feed.value = [];
      this.deaths.clear();
    }
    // Lines from the future are dropped too: after a restart, the server's clock may be behind what it was.
    const isFresh = (line: Flash | null, forMs: number): boolean =>
      !!line && line.time <= snapshot.time && snapshot.time - line.time < forMs;
    const fresh = this.feed.value.filter((line) => isFresh(line, FEED.lastsMs));
    if (fresh.length < this.feed.value.length) this.feed.value = fresh;
    for (const each of [this.tip, this.banner]) if (!isFresh(each.value, FLASH_MS)) each.value = null;
    const flash = (where: Signal<Flash | null>, text: string): void => {
      said.push(text);
      where.value = { text, time: snapshot.time };
    };
    for (const { id, alive } of snapshot.snakes)
      if (alive && this.deaths.delete(id))
        said.push(id === you ? t("You are back") : t("{name} is back", { name: nameIn(snapshot, id) }));

    for (const event of snapshot.events) {
      const own = ownIds.includes(event.id);
      if (event.type === "death") said.push(...this.#death(snapshot, event, ownIds, you, killPoints));
      if (own && event.type === "extra-life") flash(this.tip, t("Extra life"));
      if (own && (event.type === "pickup" || event.type === "spared")) {
        const whose = you ? "" : `${nameIn(snapshot, event.id)} · `;
        flash(
          this.tip,
          whose + (event.type === "pickup" ? describePower(event.kind) : t("The shield took that crash")),
        );
      }
    }

    const news = before && newsFor(before, snapshot, ownIds);
    if (news) flash(this.banner, news);

    if (settings)
      said.push(...followFinale(before, snapshot, settings), ...warnOfTime(before, snapshot, settings));

    if (snapshot.outcome && !before?.outcome) {
      said.push(describeOutcome(snapshot, you));
    } else if (snapshot.phase !== before?.phase) {
      said.push(
        {
          lobby: t(IN_LOBBY),
          countdown: t("Get ready"),
          playing: t("Go"),
          paused: t("Paused"),
          results: t("Results"),
        }[snapshot.phase],
      );
    }
    if (said.length === 0) return;
    // A screen reader speaks only a change, so a repeat gets a space that it does not say.
    const words = said.join(". ");
    this.announcement.value = words === this.announcement.peek() ? `${words}\u00a0` : words;
  }

  #death(
    snapshot: Snapshot,
    death: DeathEvent,
    ownIds: readonly string[],
    you: string | null,
    killPoints: number,
  ): string[] {
    const { events } = snapshot;
    const isCredited = events[events.indexOf(death) + 1]?.type === "cut-off";
    const cause = (): string => describeDeath(snapshot, death, you);
    const text = isCredited ? describeCutOff(snapshot, death, you, killPoints) : cause();
    const died = ownIds.includes(death.id);
    const own = died || ownIds.includes(death.by ?? "");
    if (isMinorIn(snapshot, death.id) && !isCredited) return [];
    if (died) this.deaths.set(death.id, cause);
    if (!isCredited && repeatsHeadOn(death, events, ownIds[0] ?? null)) return [];
    // The first player's own death is told by the hint.
    if (death.id !== ownIds[0]) {
      const line = { key: `${snapshot.tick} ${death.id}`, text, own, time: snapshot.time };
      this.feed.value = [...this.feed.value.slice(1 - FEED.lines), line];
    }
    return own ? [died ? cause() : text] : [];
  }
}
