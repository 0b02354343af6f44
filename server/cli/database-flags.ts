import { join } from "node:path";
import type { Option } from "commander";
import envPaths from "env-paths";
import { DEFAULT_RETENTION } from "../store/limits.ts";
import { isPostgres } from "../store/location.ts";
import { flag, wholeNumber } from "./listening.ts";

/** Commander would repeat a bad value in its error, and a URL may hold a password. */
export function locationProblem(location: string): string | null {
  const isOtherUrl = /^[a-z][\w+.-]+:\/\//i.test(location) && !isPostgres(location);
  return location === "" || isOtherUrl ? "A database is a file's path or a postgres:// URL." : null;
}

export function databaseFlag(): Option {
  const ownFile = join(envPaths("snakepit", { suffix: "" }).data, "snakepit.db");
  return flag("--database <location>", "a SQLite file's path, or a postgres:// URL").default(ownFile);
}

const keepFlag = (usage: string, description: string, fallback: number): Option =>
  flag(usage, description)
    .default(fallback)
    .argParser(wholeNumber("That", 1, 1_000_000));

export const RETENTION_FLAGS: Option[] = [
  keepFlag(
    "--keep-match-days <days>",
    "how long matches and their replays are kept",
    DEFAULT_RETENTION.keepMatchDays,
  ),
  keepFlag(
    "--keep-match-megabytes <size>",
    "the most that they may take up",
    DEFAULT_RETENTION.keepMatchMegabytes,
  ),
  keepFlag(
    "--keep-room-days <days>",
    "how long a room is kept after it was last open",
    DEFAULT_RETENTION.keepRoomDays,
  ),
  keepFlag("--keep-rooms <count>", "the most rooms that are kept", DEFAULT_RETENTION.keepRooms),
];
