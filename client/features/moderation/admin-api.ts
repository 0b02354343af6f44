import { signal } from "@preact/signals";
import type { AdminRooms, Ban, Report } from "../../../shared/features/moderation/admin.ts";
import { ApiError, apiUrl, request } from "../../platform/api.ts";
import { readStored, writeStored } from "../../platform/storage.ts";

export interface Overview extends AdminRooms {
  bans: Ban[];
  reports: Report[];
}

/** Empty until the server has taken it. It is kept until the tab closes. */
export const adminPassword = signal(String(readStored("sessionStorage", "admin").password ?? ""));

function keepPassword(password: string): void {
  adminPassword.value = password;
  writeStored("sessionStorage", "admin", password ? { password } : null);
}

export const signOut = (): void => keepPassword("");

/** A header holds bytes, and a password may be in any script. */
const asBytes = (text: string): string => String.fromCharCode(...new TextEncoder().encode(text));

/** `route` is a method and a path under `/api/admin`. */
export async function callAdmin<T>(
  route: string,
  body?: object,
  password = adminPassword.peek(),
): Promise<T> {
  const [method, path] = route.split(" ");
  const headers = {
    authorization: `Bearer ${asBytes(password)}`,
    ...(body && { "content-type": "application/json" }),
  };
  try {
    return await request<T>(apiUrl(`admin${path}`), { method, headers, body: JSON.stringify(body) });
  } catch (error) {
    // The server has restarted with another password. Asking on with the old one would use up the guesses.
    if (error instanceof ApiError && error.code === "wrong-password") signOut();
    throw error;
  }
}

export async function signIn(password: string): Promise<void> {
  await callAdmin("GET /bans", undefined, password);
  keepPassword(password);
}

export async function fetchOverview(): Promise<Overview> {
  const rooms = await callAdmin<AdminRooms>("GET /rooms");
  const [bans, reports] = await Promise.all([
    callAdmin<Pick<Overview, "bans">>("GET /bans"),
    callAdmin<Pick<Overview, "reports">>("GET /reports"),
  ]);
  return { ...rooms, ...bans, ...reports };
}
