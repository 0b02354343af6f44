import { ByteWriter } from "../../protocol/deltas/bytes.ts";
import { type Entry, entryCodec, readLog } from "../../replay/log.ts";

/** A log that plays the same, without names or the wait for a first key. So its size follows the time played. */
export function ghostLog(log: Uint8Array): Uint8Array {
  const writer = new ByteWriter();
  let last: Entry | undefined;
  for (const entry of readLog(log)) {
    const isIdle = entry.type === "aim" && last?.type !== "turn";
    if (isIdle || entry.type === "badge" || entry.type === "hash") continue;
    entryCodec.write(writer, entry);
    last = entry;
  }
  return writer.bytes();
}
