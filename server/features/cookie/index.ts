// Keeps a copy of a browser's secrets in a cookie, since Safari deletes what a page has stored after a week away.
// The server stores nothing for this. A secret that has been withdrawn or erased is as worthless here as anywhere.
import fastifyCookie from "@fastify/cookie";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { parseOrRefuse, secretSchema } from "../../../shared/protocol/client-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Site } from "../../site/site.ts";
import type { Feature } from "../feature.ts";

const COOKIE = "snakepit";
/** The longest that browsers allow. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;
const MAX_SECRETS = 8;

const secretsSchema = z
  .array(secretSchema.regex(/^[\w-]+$/))
  .min(1)
  .max(MAX_SECRETS);

/** `isNew` says that the browser found no secrets in its storage, and has just made these. */
const visitSchema = z.object({ secrets: secretsSchema, isNew: z.boolean() });

function portOf(origin: string): string {
  const { port, protocol } = new URL(origin);
  return port || (protocol === "https:" ? "443" : "80");
}

/**
 * Browsers share cookies among the ports of a host. So the cookie's path is this one route with the page's port in it,
 * and neither another route nor another server on the host is sent it in the course of a visit.
 */
function addCookieRoute(app: FastifyInstance, site: Site): void {
  app.register(fastifyCookie);
  app.post<{ Params: { port: string } }>("/api/cookie/:port", ({ headers, params, cookies, body }, reply) => {
    // Admission has checked the origin's hostname, but forgives a port that a proxy may have dropped.
    const { origin } = headers;
    if (!origin || portOf(origin) !== params.port)
      throw new Refusal("wrong-origin", "Only the page that a cookie was set for can use it.");
    const visit = parseOrRefuse(visitSchema, body ?? {}, "bad-request");
    const kept = secretsSchema.safeParse(cookies[COOKIE]?.split(".")).data;
    const secrets = (visit.isNew && kept) || visit.secrets;
    reply.header("cache-control", "no-store").setCookie(COOKIE, secrets.join("."), {
      path: `${site.basePath}/api/cookie/${params.port}`,
      maxAge: KEPT_SECONDS,
      httpOnly: true,
      sameSite: "strict",
      secure: origin.startsWith("https:"),
    });
    return { secrets };
  });
}

export const cookieFeature: Feature = {
  // In a scope of its own, so that no other route can read a cookie.
  addRoutes: (app, site) => void app.register(async (scope) => addCookieRoute(scope, site)),
};
