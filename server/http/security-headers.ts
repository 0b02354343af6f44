import { isIP } from "node:net";
import helmet from "@fastify/helmet";
import type { FastifyInstance } from "fastify";
import { type Site, socketRoot } from "../site/site.ts";

/**
 * Where a page may open sockets. Its policy is fixed once it has loaded, while nodes come and go, so in a
 * cluster it also allows for nodes yet to join: any port of the public hostname, and of its subdomains.
 */
export function socketSources(site: Site, knownNodeUrls: string[]): string[] {
  const roots = [null, ...knownNodeUrls].map((nodeUrl) => socketRoot(site, nodeUrl));
  const sources = roots.filter((root) => URL.canParse(root)).map((root) => new URL(root).origin);
  if (site.publicUrl && site.nodeUrl) {
    const { hostname } = new URL(site.publicUrl);
    const { protocol } = new URL(socketRoot(site));
    const hostnames = isIP(hostname) ? [hostname] : [hostname, `*.${hostname}`];
    sources.push(...hostnames.map((each) => `${protocol}//${each}:*`));
  }
  return ["'self'", ...new Set(sources)];
}

export function addSecurityHeaders(app: FastifyInstance, site: Site): void {
  app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        workerSrc: ["'self'"],
        // For frames, and for workers in Safari 15.4.
        childSrc: ["'self'"],
        fontSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        manifestSrc: ["'self'"],
        connectSrc: [() => socketSources(site, site.peerUrls()).join(" ")],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    referrerPolicy: { policy: "same-origin" },
    // This header would bind the whole domain to HTTPS, which is for whoever holds the certificate to decide.
    strictTransportSecurity: false,
    // Browsers complain of these two over plain HTTP, which is how a LAN plays.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
