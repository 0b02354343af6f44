// The database's thread.

import { parentPort } from "node:worker_threads";
import { workerData } from "piscina";
import { Refusal } from "../../shared/refusal.ts";
import { causeOf } from "../store/location.ts";
import { notices } from "../store/notices.ts";
import { openDatabase } from "../store/open.ts";
import type { StoreClient } from "../store/queries.ts";
import { clientOf } from "./stored-features.ts";

let opening: Promise<StoreClient> | null = null;

notices.on("notice", (notice) => parentPort?.postMessage(notice));

export default async function run([name, ...args]: Parameters<StoreClient["query"]>): Promise<unknown> {
  opening ??= openDatabase(workerData as string, "server").then(clientOf);
  const store = await opening.catch((error) => {
    opening = null;
    throw error;
  });
  // A driver's own kind of error does not always survive the way to the other thread.
  return store.query(name, ...args).catch((error) => {
    throw new Error(causeOf(error), { cause: error instanceof Refusal ? error.body : undefined });
  });
}
