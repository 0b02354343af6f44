// Preloaded into the server. On SIGUSR2 it collects garbage and prints what is left.
import { getHeapCodeStatistics } from "node:v8";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("SIGUSR2", () => {
    globalThis.gc();
    const count = (kind) => process.getActiveResourcesInfo().filter((each) => each === kind).length;
    const { heapUsed, rss } = process.memoryUsage();
    const code = getHeapCodeStatistics();
    const codeBytes = code.code_and_metadata_size + code.bytecode_and_metadata_size;
    const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;
    const levels = {
      heapMb: megabytes(heapUsed),
      dataMb: megabytes(heapUsed - codeBytes),
      rssMb: megabytes(rss),
      timers: count("Timeout"),
      sockets: count("TCPSocketWrap"),
    };
    console.log(`levels ${JSON.stringify(levels)}`);
  });
}
