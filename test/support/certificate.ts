import { execFileSync } from "node:child_process";
import { pathOf } from "./programs.ts";

/** Writes a self-signed certificate for 127.0.0.1, and its key. `options` are those of the openssl process. */
export function selfSign(certificate: string, key: string, options = {}): void {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=snakepit";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-out", certificate, "-keyout", key];
  execFileSync(pathOf("openssl"), [...request.split(" "), ...names, ...files], { ...options, stdio: "pipe" });
}
