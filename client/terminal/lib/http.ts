import { Failure } from "./process.ts";

/** A web address as a person types it, with or without its scheme. */
export function parseAddress(typed: string): URL | null {
  const address = typed.includes("://") ? typed : `http://${typed}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : null;
}

/** A response's body, or `undefined` if it is too long. */
export async function readText({ body }: Response, maxBytes: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export function parseOrUndefined(json = ""): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A response's parsed body, or `undefined` if it is too long or is not JSON. */
export async function readJson(response: Response, maxBytes: number): Promise<unknown> {
  return parseOrUndefined(await readText(response, maxBytes));
}

export const FIRST_CONTACT_MS = 10_000;

/** Why a request got no answer, as the system's error code where there is one. */
export function reasonFor(error: unknown): string {
  const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return typeof code === "string" ? code : message;
}

/** Makes the first request to an address, where a failure most likely means that it was mistyped. */
export async function firstContact<T>(url: URL, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
  try {
    return await request(AbortSignal.timeout(FIRST_CONTACT_MS));
  } catch (error) {
    throw new Failure(`Nothing answers at ${url.origin} (${reasonFor(error)}).`);
  }
}
