import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { isLocalOnly, siteRoot, siteUrl } from "./site.ts";

export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  const response = await fetch(siteUrl(`/api/${path}`), { cache: "no-store", ...init }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  const { code = "unreachable", message = "The server cannot be reached. Is it still running?" } =
    body?.error ?? {};
  throw new ApiError(code, message);
}

export function createRoom(setup: RoomSetup): Promise<RoomInfo & { hostToken: string }> {
  return request("rooms", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(setup),
  });
}

export const roomUrl = (code: string): string => siteUrl(`/api/rooms/${code}`);

export function fetchRoom(code: string, signal?: AbortSignal): Promise<RoomInfo> {
  return request(`rooms/${encodeURIComponent(code)}`, { signal });
}

export async function listRooms(): Promise<RoomInfo[]> {
  return (await request<{ rooms: RoomInfo[] }>("rooms")).rooms;
}

interface Site {
  lanUrl: string | null;
  publicUrl: string | null;
  passwordRequired: boolean;
}

/** The site's address to give to friends, who cannot use this machine's `localhost`. */
export async function sharedRoot(): Promise<string> {
  const site = await request<Site>("site").catch(() => null);
  return site?.publicUrl ?? (isLocalOnly(siteRoot) ? site?.lanUrl : null) ?? siteRoot;
}
