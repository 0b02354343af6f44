// A child's end of `Child.ask`. Plain JavaScript, because the servers load it too.

export function answerRequests(handlers) {
  process.on("message", async ({ request, argument }) =>
    process.send({ answer: await handlers[request](argument) }),
  );
  // However the benchmark ends, even by a signal that it cannot catch, its children go with it.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.send({ ready: true });
}
