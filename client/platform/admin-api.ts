import { ApiError, apiUrl, request, whoAsks } from "./api.ts";
import { ownerToken } from "./owner.ts";
import { writeStored } from "./storage.ts";

/** Keeps the owner's key or the admin password, in place of whichever was kept. */
export function keepOwnerToken({ key, password }: { key?: string; password?: string }): void {
  writeStored("localStorage", "owner", key ? { key } : null);
  writeStored("sessionStorage", "admin", password ? { password } : null);
  ownerToken.value = key ?? password ?? "";
}

export const signOut = (): void => keepOwnerToken({});

/** A header holds bytes, and a password may be in any script. */
const asBytes = (text: string): string => String.fromCharCode(...new TextEncoder().encode(text));

/** `route` is a method and a path under `/api/admin`. */
export async function callAdmin<T>(route: string, body?: object, token = ownerToken.peek()): Promise<T> {
  const [method, path] = route.split(" ");
  const headers = {
    ...whoAsks(),
    authorization: `Bearer ${asBytes(token)}`,
    ...(body && { "content-type": "application/json" }),
  };
  try {
    return await request<T>(apiUrl(`admin${path}`), { method, headers, body: JSON.stringify(body) });
  } catch (error) {
    // The server has another key or password now. Asking on with the old one would use up the guesses.
    if (error instanceof ApiError && error.code === "wrong-password" && token === ownerToken.peek())
      signOut();
    throw error;
  }
}
