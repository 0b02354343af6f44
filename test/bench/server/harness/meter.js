// Preloaded into every server alike, so that no figure rests on a server's own metrics. It does nothing until asked.
import { getHeapSpaceStatistics } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { answerRequests } from "./requests.js";

let inspector;

function usage() {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  return {
    atMs: performance.now(),
    ...process.cpuUsage(),
    rssBytes: process.memoryUsage.rss(),
    youngBytes: young.physical_space_size,
  };
}

async function startProfile() {
  const { Session } = await import("node:inspector/promises");
  inspector = new Session();
  inspector.connect();
  await inspector.post("Profiler.enable");
  await inspector.post("Profiler.start");
}

const stopProfile = async () => (await inspector.post("Profiler.stop")).profile;

// Workers inherit the preload.
if (isMainThread && process.send) answerRequests({ usage, startProfile, stopProfile });
