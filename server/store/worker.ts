import { workerData } from "piscina";
import { causeOf } from "./location.ts";
import { openDatabase } from "./open.ts";
import { type Ask, askDirectly } from "./queries.ts";

let opening: Promise<Ask> | null = null;

export default async function run([name, ...args]: Parameters<Ask>): Promise<unknown> {
  opening ??= openDatabase(workerData as string, "server").then(askDirectly);
  const ask = await opening.catch((error) => {
    opening = null;
    throw error;
  });
  // A driver's own kind of error does not always survive the way to the other thread.
  return ask(name, ...args).catch((error) => Promise.reject(new Error(causeOf(error))));
}
