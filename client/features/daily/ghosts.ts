// The earlier runs that an attempt is raced against.
import "../../platform/no-eval.ts";
import type { DailyBoard, Ghost } from "../../../shared/features/daily/daily.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { fetchFile } from "../../platform/api.ts";
import { readStored, writeStored } from "../../platform/storage.ts";
import { Timeline } from "../../session/view.ts";
import type { GhostRun } from "./race.ts";

/** A link's ghost goes with this tab from the day's page into its room, and through a reload. */
export const keepLinkedGhost = (id: string | undefined): void =>
  writeStored("sessionStorage", "ghost", id ? { id } : null);

export function linkedGhost(): string | null {
  const { id } = readStored("sessionStorage", "ghost");
  return typeof id === "string" ? id : null;
}

/** Every tick of a run, timed by the round's own clock. */
async function loadTimeline(id: string): Promise<Timeline> {
  const file = await fetchFile(`daily/ghosts/${id}`);
  const cursor = new Cursor(readReplay(new Uint8Array(await file.arrayBuffer()), { hasHashes: false }));
  const timeline = new Timeline(Infinity);
  while (!cursor.atEnd) {
    cursor.advance();
    timeline.add({ ...cursor.snapshot(), time: cursor.game.elapsedMs });
  }
  return timeline;
}

/** The runs of a board's ghosts, each once. Those in `loaded` are not fetched again, and one that fails is left out. */
export async function loadRuns(
  ghosts: DailyBoard["ghosts"],
  loaded: readonly GhostRun[],
): Promise<GhostRun[]> {
  const wanted = new Map(Object.values(ghosts).flatMap((ghost) => (ghost ? [[ghost.id, ghost]] : [])));
  const load = async ({ id, name, score }: Ghost): Promise<GhostRun> => {
    const known = loaded.find((run) => run.id === id && run.score === score);
    return known ?? { id, name, score, isOwn: id === ghosts.own?.id, timeline: await loadTimeline(id) };
  };
  const runs = await Promise.allSettled([...wanted.values()].map(load));
  return runs.flatMap((run) => (run.status === "fulfilled" ? run.value : []));
}
