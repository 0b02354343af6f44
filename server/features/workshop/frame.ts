// The frame in which a browser runs a program. Its worker inherits this policy, and so can load nothing from anywhere.
import { createHash } from "node:crypto";
import type { FastifyInstance } from "fastify";

/** Starts the worker that the page sends, and hands it the page's port. */
const SCRIPT = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
};`;

const POLICY = [
  "sandbox allow-scripts",
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "frame-ancestors 'self'",
].join("; ");

export function addFrameRoute(app: FastifyInstance): void {
  app.get("/api/workshop/frame", (_, reply) =>
    reply
      .header("content-security-policy", POLICY)
      .type("text/html; charset=utf-8")
      .send(`<!doctype html><title>Sandbox</title><script>${SCRIPT}</script>`),
  );
}
