import { IN_MEMORY } from "../store/location.ts";
import { openStoreThread, type StoreThread } from "../store/thread.ts";
import { workerIn } from "./package-root.ts";

export function openStore(database = IN_MEMORY): Promise<StoreThread> {
  return openStoreThread(workerIn("store"), database);
}
