// A moment as the text that a test keeps. It holds a replay file, and so outlives changes to the rules as those do.
import { z } from "zod";
import type { Moment } from "../../../../shared/features/workshop/moment.ts";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import { renameSnake, snakesIn } from "../../../../shared/replay/cast.ts";
import { type Replay, refuseAsDamaged, writeReplay } from "../../../../shared/replay/file-format.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";

const textSchema = z.object({
  side: z.int().min(0),
  tick: z.int().min(1),
  untilTick: z.int().min(1),
  file: z.base64(),
});

function withNames(replay: Replay, nameOf: (id: string) => string): Replay {
  const log = snakesIn(replay.log).reduce(
    (renamed, { id }) => renameSnake(renamed, id, nameOf(id)),
    replay.log,
  );
  return { ...replay, log };
}

/** It keeps no names, since they may be other people's. */
export function writeMoment({ replay, ...rest }: Moment): string {
  const bytes = writeReplay(withNames(replay, () => ""));
  return JSON.stringify({
    ...rest,
    file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  });
}

function parse(text: string): z.infer<typeof textSchema> {
  try {
    return textSchema.parse(JSON.parse(text));
  } catch {
    return refuseAsDamaged("it is not a test's moment");
  }
}

/** Throws a `Refusal` for one that is damaged, or from newer rules. */
export function readMoment(text: string, names: { own: string; rival: string }): Moment {
  const { file, ...rest } = parse(text);
  const replay = readReplay(Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)));
  const ownId = idOfSide(rest.side);
  if (!snakesIn(replay.log).some(({ id }) => id === ownId)) refuseAsDamaged("it names a missing snake");
  return { ...rest, replay: withNames(replay, (id) => (id === ownId ? names.own : names.rival)) };
}
