import type { Server, Socket } from "node:net";
import { Quota } from "../lib/quota.ts";
import type { Site } from "../site/site.ts";
import type { Guards } from "./guards.ts";
import { addressKey } from "./visitor.ts";

type ByteCount = "bytesRead" | "bytesWritten";

/** Every TCP connection, whether it carries requests, a WebSocket, or nothing yet. */
export class Connections {
  readonly #open = new Set<Socket>();
  readonly #closed = { bytesRead: 0, bytesWritten: 0 };
  readonly #quota: Quota;
  #dropped = 0;

  constructor(server: Server, site: Site, { limits, socketsPerAddress }: Guards) {
    this.#quota = new Quota(socketsPerAddress + limits.connectionsPerAddress);
    server.maxConnections = limits.connections;
    server.on("drop", () => this.#dropped++);
    server.on("connection", (socket) => {
      // A connection is announced again after an upgrade that was declined.
      if (this.#open.has(socket)) return;
      const ip = socket.remoteAddress ?? "";
      // A proxy's connections carry everyone's requests, so they have no quota.
      this.#admit(socket, site.isTrustedProxy(ip, 0) ? null : addressKey(ip));
    });
  }

  get count(): number {
    return this.#open.size;
  }

  get dropped(): number {
    return this.#dropped;
  }

  /** The bytes of all connections, open and closed. */
  total(bytes: ByteCount): number {
    return [...this.#open].reduce((sum, socket) => sum + socket[bytes], this.#closed[bytes]);
  }

  destroyAll(): void {
    for (const socket of this.#open) socket.destroy();
  }

  #admit(socket: Socket, address: string | null): void {
    if (address !== null && !this.#quota.take(address)) {
      this.#dropped++;
      socket.destroy();
      return;
    }
    this.#open.add(socket);
    socket.on("close", () => {
      this.#open.delete(socket);
      this.#closed.bytesRead += socket.bytesRead;
      this.#closed.bytesWritten += socket.bytesWritten;
      if (address !== null) this.#quota.release(address);
    });
  }
}
