import { z } from "zod";
import { API_VERSION } from "../../../shared/battlesnake/api.ts";
import { DIRECTIONS, type Direction } from "../../../shared/rules/geometry.ts";
import { firstContact, parseAddress, readJson } from "../lib/http.ts";
import { Failure } from "../lib/process.ts";

const MAX_ANSWER_BYTES = 64 * 1024;
const NOTICE_TIMEOUT_MS = 1000;

const infoSchema = z.object({ apiversion: z.literal(API_VERSION) });
const moveSchema = z.object({ move: z.enum(DIRECTIONS) });

export type Answer = { move: Direction } | { fault: string };

/** Someone's Battlesnake server. */
export class RemoteBot {
  readonly #url: URL;

  constructor(address: string) {
    const url = parseAddress(address);
    if (!url) throw new Failure(`${JSON.stringify(address)} is not a web address; check --battlesnake.`);
    this.#url = url;
  }

  /** Checks that the bot answers. Returns whether it claims the right version of the API. */
  greet(): Promise<boolean> {
    return firstContact(this.#url, async (signal) => {
      const response = await fetch(this.#url, { signal });
      return infoSchema.safeParse(await readJson(response, MAX_ANSWER_BYTES)).success;
    });
  }

  /** Tells the bot that a game starts or ends. The API ignores the answer, so a failure is ignored too. */
  async notify(route: "start" | "end", request: object): Promise<void> {
    await this.#post(route, request, AbortSignal.timeout(NOTICE_TIMEOUT_MS)).catch(() => {});
  }

  async move(request: object, signal: AbortSignal): Promise<Answer> {
    try {
      const { status, body } = await this.#post("move", request, signal);
      if (status !== 200) return { fault: `answered with status ${status}` };
      return moveSchema.safeParse(body).data ?? { fault: "answered with no valid move" };
    } catch {
      return { fault: signal.aborted ? "was late" : "could not be reached" };
    }
  }

  async #post(
    route: string,
    request: object,
    signal: AbortSignal,
  ): Promise<{ status: number; body: unknown }> {
    const url = new URL(this.#url);
    url.pathname = `${url.pathname.replace(/\/$/, "")}/${route}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(request), signal });
    return { status: response.status, body: await readJson(response, MAX_ANSWER_BYTES) };
  }
}
