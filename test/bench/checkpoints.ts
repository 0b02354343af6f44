// What checkpoints cost a real PostgreSQL: one node's writes for many rooms, as fast as they go.
import { clientOf } from "../../server/app/stored-features.ts";
import { openDatabase } from "../../server/store/open.ts";
import { createPit } from "../support/pit.ts";
import { query, startPostgres } from "../support/postgres.ts";
import { roomWrite } from "../support/records.ts";

const [ROOMS, PER_WRITE, SECONDS_OF_PLAY] = [1000, 50, 30];

// Every room gets the same real match of eight, a second further on each time.
const pit = createPit();
const [room] = pit.playing(1, "arena", { tickMs: 100, bots: 7 });
const codes = Array.from({ length: ROOMS }, (_, index) => String(index).padStart(6, "0"));
const batches = Array.from({ length: ROOMS / PER_WRITE }, (_, index) =>
  codes.slice(index * PER_WRITE, (index + 1) * PER_WRITE),
);

const postgres = await startPostgres();
try {
  const url = await postgres.newDatabase();
  const database = await openDatabase(url, "server");
  for (const batch of batches)
    await clientOf(database).query(
      "writeRooms",
      "node",
      batch.map((code) => roomWrite(code)),
    );
  const walBytes = async () =>
    Number((await query(url, "select pg_current_wal_lsn() - '0/0' as bytes"))[0].bytes);

  const walBefore = await walBytes();
  let [stored, bytes, spentMs] = [null, 0, 0];
  for (let second = 0; second < SECONDS_OF_PLAY; second++) {
    pit.ticks(room, 10);
    const { state, logStart, log, mark } = room.checkpoint(stored, false);
    const checkpoint = { state: state && JSON.stringify(state), logStart, log };
    stored = mark;
    bytes += (checkpoint.state?.length ?? 0) + log.length;
    const startedAt = performance.now();
    for (const batch of batches)
      await clientOf(database).query(
        "writeRooms",
        "node",
        batch.map((code) => ({ code, epoch: 1, checkpoint, ended: [] })),
      );
    spentMs += performance.now() - startedAt;
  }
  const count = ROOMS * SECONDS_OF_PLAY;
  console.table({
    "Bytes in a checkpoint": Math.round(bytes / SECONDS_OF_PLAY),
    "Bytes of WAL for each": Math.round(((await walBytes()) - walBefore) / count),
    "Checkpoints a second, from one writer": Math.round((1000 * count) / spentMs),
  });
  await database.close();
} finally {
  await postgres.remove();
}
