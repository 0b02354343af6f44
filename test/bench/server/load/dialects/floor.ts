import { randomUUID } from "node:crypto";
import type { Join } from "../dialect.ts";
import { Wire } from "../wire.ts";

export async function openRoom(base: string): Promise<Join> {
  const url = new URL(randomUUID(), base);
  return async (_name, see) => {
    let tick = 0;
    const wire = new Wire(url, () => see?.({ tick: ++tick }));
    await wire.opened;
    return (input) => wire.send(JSON.stringify(input));
  };
}
