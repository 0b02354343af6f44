import { ApiError, apiUrl, fetchFile, request, whoAsks } from "./api.ts";
import { ownerToken } from "./owner.ts";
import { isClassroom } from "./preferences.ts";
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

const asOwner = (token: string): Record<string, string> => ({
  ...whoAsks(),
  authorization: `Bearer ${asBytes(token)}`,
});

/** A table as CSV. In a classroom, the owner's has their labels for the pupils. */
export function fetchTable(path: string): Promise<Blob> {
  const token = isClassroom && ownerToken.peek();
  return token ? fetchFile(`admin/${path}`, asOwner(token)) : fetchFile(path, whoAsks());
}

/** `route` is a method and a path under `/api/admin`. */
export async function callAdmin<T>(route: string, body?: object, token = ownerToken.peek()): Promise<T> {
  const [method, path] = route.split(" ");
  const headers = { ...asOwner(token), ...(body && { "content-type": "application/json" }) };
  try {
    return await request<T>(apiUrl(`admin${path}`), { method, headers, body: JSON.stringify(body) });
  } catch (error) {
    // The server has another key or password now. Asking on with the old one would use up the guesses.
    if (error instanceof ApiError && error.code === "wrong-password" && token === ownerToken.peek())
      signOut();
    throw error;
  }
}
