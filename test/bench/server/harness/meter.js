// Preloaded into every server alike, so that no figure rests on a server's own metrics. It does nothing until asked.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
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

/** Ask this last: a forced collection changes how V8 sizes the heap afterwards. */
function liveHeapKb() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed / 1000;
}

/** Answers with the process whose threads now include the sampler. */
async function startProfile() {
  const { Session } = await import("node:inspector/promises");
  inspector = new Session();
  inspector.connect();
  await inspector.post("Profiler.enable");
  await inspector.post("Profiler.start");
  return process.pid;
}

const stopProfile = async () => (await inspector.post("Profiler.stop")).profile;

// Workers inherit the preload.
if (isMainThread && process.send) answerRequests({ usage, liveHeapKb, startProfile, stopProfile });
