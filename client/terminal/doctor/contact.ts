// The first request, and what each way of failing it means.
import { z } from "zod";
import { FIRST_CONTACT_MS, parseOrUndefined, readText } from "../lib/http.ts";
import { explainNoAnswer, type Finding, fault } from "./finding.ts";

const CHECKUP_PATH = "/api/checkup";
const MAX_ANSWER_BYTES = 1024 * 1024;

const checkupSchema = z.object({
  basePath: z.string(),
  publicUrl: z.string().nullable(),
  socketUrl: z.string(),
  forwarded: z.boolean(),
  proxyTrusted: z.boolean(),
});
const refusalSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** A site as the doctor reached it, and what the server says of itself. */
export interface Deployment extends z.infer<typeof checkupSchema> {
  origin: string;
  /** The path under which the doctor found the site. Like `basePath`, it has no trailing slash. */
  path: string;
}

export interface Answer {
  url: URL;
  status: number;
  type: string;
  body: string;
}

export async function ask(url: URL): Promise<Answer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(FIRST_CONTACT_MS) });
  return {
    url: new URL(response.url),
    status: response.status,
    type: response.headers.get("content-type") ?? "",
    body: (await readText(response, MAX_ANSWER_BYTES)) ?? "",
  };
}

/** Reads Snakepit's own refusal from a body. A proxy's error page gives `undefined`. */
function refusalIn(body: string): { code: string; message: string } | undefined {
  return refusalSchema.safeParse(parseOrUndefined(body)).data?.error;
}

function wrongBasePath(path: string, basePath: string): Finding {
  if (path === basePath) {
    return fault(
      `Wrong base path: Snakepit expects ${path}/, but the proxy changes the path on the way.`,
      "Pass the path on as it is. In nginx, end proxy_pass at the port, with no slash; in Caddy, use " +
        "handle, not handle_path.",
    );
  }
  return fault(
    `Wrong base path: this address is under ${path}/, but Snakepit serves ${basePath}/.`,
    `Start it with --base-path ${path || "/"} and have any proxy pass the path on as it is, or use the address ` +
      `that ends in ${basePath}/.`,
  );
}

function explainWrongAnswer({ url, status, body }: Answer, path: string): Finding {
  const refusal = refusalIn(body);
  if (refusal?.code === "not-found")
    return wrongBasePath(path, /is under (\S+)\/\.$/.exec(refusal.message)?.[1] ?? "");
  if (refusal) return fault(`Snakepit refused the check: ${refusal.message}`, "Try again in a minute.");
  if (status >= 500) {
    return fault(
      `Unreachable: a proxy answers at ${url.host}, but Snakepit does not answer it (${status}).`,
      "Start Snakepit, and point the proxy at its --host and --port.",
    );
  }
  if (status === 400 && url.protocol === "http:" && /HTTPS/.test(body))
    return fault(`Wrong scheme: ${url.host} speaks only HTTPS.`, "Use https://.");
  return fault(
    `Something other than Snakepit answers at ${url.origin}${path}/ (${status}).`,
    "Check the address and its base path, and that the proxy sends everything under it to Snakepit.",
  );
}

/** Finds the deployment at an address, or says why not. It follows redirects, as a player's browser would. */
export async function contact(address: URL): Promise<Deployment | Finding> {
  const typedPath = address.pathname.replace(/(\/r\/[^/]+)?\/*$/, "");
  try {
    const answer = await ask(new URL(address.origin + typedPath + CHECKUP_PATH));
    const checkup = checkupSchema.safeParse(parseOrUndefined(answer.body)).data;
    if (!checkup) return explainWrongAnswer(answer, typedPath);
    const path = answer.url.pathname.slice(0, -CHECKUP_PATH.length);
    if (path !== checkup.basePath) return wrongBasePath(path, checkup.basePath);
    return { ...checkup, origin: answer.url.origin, path };
  } catch (error) {
    return explainNoAnswer(address, error);
  }
}
