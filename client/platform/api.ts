import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";
import type { RoomAtDoor, RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { Params, RefusalBody } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { siteUrl } from "./router.ts";
import { secrets } from "./secrets.ts";

export class ApiError extends Error {
  readonly code: string;
  readonly template?: string;
  readonly params?: Params;

  constructor({ code, message, template, params }: RefusalBody) {
    super(message);
    this.code = code;
    this.template = template;
    this.params = params;
  }
}

export const apiUrl = (path: string): string => siteUrl(`/api/${path}`);

async function send<T>(url: string, init: RequestInit, read: (response: Response) => Promise<T>): Promise<T> {
  const response = await fetch(url, { cache: "no-store", ...init }).catch(() => null);
  const body = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  if (response?.ok && body) return body;
  throw new ApiError({
    code: "unreachable",
    message: msg("The server cannot be reached. Is it still running?"),
    ...body?.error,
  });
}

export const request = <T>(url: string, init: RequestInit = {}): Promise<T> =>
  send(url, init, (response) => response.json());

/** Identifies this browser, so that the server can refuse a banned player before it makes them a room. */
export const whoAsks = (secret = secrets[0] as string): Record<string, string> => ({
  [SECRET_HEADER]: secret,
});

export const post = <T>(path: string, body: object, method = "POST"): Promise<T> =>
  request(apiUrl(path), {
    method,
    headers: { ...whoAsks(), "content-type": "application/json" },
    body: JSON.stringify(body),
  });

export const createRoom = (setup: RoomSetup, password?: string): Promise<RoomInfo & { hostToken: string }> =>
  post("rooms", { ...setup, password });

/** The public room that the server picks, or makes if none has a seat. */
export const fetchPublicRoom = (password?: string): Promise<RoomInfo> => post("public-room", { password });

export const roomUrl = (code: string): string => apiUrl(`rooms/${encodeURIComponent(code)}`);

export function fetchRoom(code: string, signal?: AbortSignal): Promise<RoomInfo> {
  return request(roomUrl(code), { signal });
}

/** The room, unless this browser is banned or has been removed from it. */
export const fetchRoomToJoin = (code: string): Promise<RoomAtDoor> =>
  request(roomUrl(code), { headers: whoAsks() });

export const fetchFile = (path: string, headers?: HeadersInit): Promise<Blob> =>
  send(apiUrl(path), { headers }, (response) => response.blob());

/** A file of the build, which the browser may keep. */
export const fetchAsset = (url: string): Promise<Blob> =>
  send(url, { cache: "default" }, (response) => response.blob());

export function fetchReplay(matchId: string): Promise<Blob> {
  return fetchFile(`matches/${encodeURIComponent(matchId)}/replay`);
}
