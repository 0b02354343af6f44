import { setFlagsFromString } from "node:v8";

/**
 * Node 20's V8 hurries a full collection along in every turn of the event loop, and so crowds out a busy server's ticks.
 * Left to advance as the server allocates, the same work is spread over about a second. Later versions pace it otherwise.
 */
export function spreadFullCollections(): void {
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--no-incremental-marking-task");
}
