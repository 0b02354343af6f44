// The server's lists of rooms, matches and scores.
import { type MatchSummary, type ScoreBoard, SECRET_HEADER } from "../../shared/protocol/records.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { apiUrl, request, roomUrl } from "./api.ts";
import { type BoardChoice, boardQuery } from "./router.ts";

export async function listRooms(): Promise<RoomInfo[]> {
  return (await request<{ rooms: RoomInfo[] }>(apiUrl("rooms"))).rooms;
}

export async function listMatches(code: string): Promise<MatchSummary[]> {
  return (await request<{ matches: MatchSummary[] }>(`${roomUrl(code)}/matches`)).matches;
}

export function fetchScores(choice: BoardChoice, secret: string): Promise<ScoreBoard> {
  return request(apiUrl(`scores${boardQuery(choice)}`), { headers: { [SECRET_HEADER]: secret } });
}
