import type { DailyBoard, DailyInfo } from "../../../shared/features/daily/daily.ts";
import { apiUrl, request, whoAsks } from "../../platform/api.ts";

/** A day's course and its board, as this browser's player sees them. */
export type Day = DailyInfo & DailyBoard;

/** Today, unless a `day` is given. The page and the API take the same query. */
export interface DayChoice {
  day?: string | null | undefined;
  ghost?: string | null | undefined;
}

function dayQuery({ day, ghost }: DayChoice): string {
  return `?${new URLSearchParams({ ...(day && { day }), ...(ghost && { ghost }) })}`;
}

export const dayPath = (choice?: DayChoice): string => `/daily${choice ? dayQuery(choice) : ""}`;

export async function loadDay({ day, ghost }: DayChoice = {}): Promise<Day> {
  const info = await request<DailyInfo>(apiUrl(`daily${dayQuery({ day })}`));
  const zone = encodeURIComponent(new Intl.DateTimeFormat().resolvedOptions().timeZone);
  const url = apiUrl(`daily/scores${dayQuery({ day: info.day, ghost })}&zone=${zone}`);
  const board = await request<DailyBoard>(url, { headers: whoAsks() });
  return { ...info, ...board };
}

export const bestOf = ({ own }: Day): number => own[0]?.score ?? 0;
