import { Failure } from "./lifetime.ts";

/** A web address as a person types it, with or without its scheme. */
export function parseAddress(typed: string): URL | null {
  const address = typed.includes("://") ? typed : `http://${typed}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : null;
}

/** `undefined` if the body is too long or is not JSON. */
export async function readJson({ body }: Response, maxBytes: number): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

const FIRST_CONTACT_MS = 10_000;

/** Makes the first request to an address, where a failure most likely means that it was mistyped. */
export async function firstContact<T>(url: URL, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
  try {
    return await request(AbortSignal.timeout(FIRST_CONTACT_MS));
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new Failure(`Nothing answers at ${url.origin} (${cause?.code ?? cause?.message ?? message}).`);
  }
}
