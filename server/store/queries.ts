// What a running server asks of its database.
import { isOnBoard, namesInReplay, renamedReplay, roomOfMatches } from "./audience.ts";
import { readCup } from "./cups.ts";
import { addMedals, readDailyBoard, readGhost, readMedals, readRepeats } from "./daily.ts";
import { blame } from "./damage.ts";
import type { Database } from "./database.ts";
import { claim, disown, renew, retire, setAsideMatch } from "./leases.ts";
import { listMatches, readReplayFile } from "./matches.ts";
import {
  addAnswer,
  addBan,
  addOrder,
  addReport,
  deleteById,
  deleteRoom,
  readAnswers,
  readBans,
  readOrders,
  readReport,
  readReports,
} from "./moderation.ts";
import { carryProgress, eraseProgress, readProgress } from "./progress.ts";
import { finishRemovals, removeName, removeScore } from "./removal.ts";
import { hidingRemoved, renameInClaim, renameInFile } from "./renaming.ts";
import { prune } from "./retention.ts";
import { listedElsewhere, placeRoom, readRoom, writeRooms } from "./rooms.ts";
import { readBests, readScores } from "./scores.ts";

const QUERIES = {
  /** Frees what a killed server left, if it is certain that none is running. */
  clearDeadLeases: async (database: Database): Promise<void> =>
    database.alone ? retire(database, "all") : undefined,
  renew,
  retire,
  claim: hidingRemoved(claim, renameInClaim),
  disown,
  setAsideMatch,
  placeRoom,
  writeRooms,
  readRoom: hidingRemoved(readRoom),
  listedElsewhere: hidingRemoved(listedElsewhere),
  listMatches: hidingRemoved(listMatches),
  readReplayFile: hidingRemoved(readReplayFile, renameInFile),
  readCup: hidingRemoved(readCup),
  readMedals,
  addMedals,
  readDailyBoard: hidingRemoved(readDailyBoard),
  readGhost,
  readScores: hidingRemoved(readScores),
  readBests,
  readRepeats,
  prune,
  readProgress,
  carryProgress,
  eraseProgress,
  roomOfMatches,
  isOnBoard,
  namesInReplay,
  renamedReplay,
  readBans,
  addBan,
  addReport,
  readReports,
  readReport,
  deleteById,
  deleteRoom,
  addOrder,
  readOrders,
  addAnswer,
  readAnswers,
  removeName,
  finishRemovals,
  removeScore,
  close: (database: Database): Promise<void> => database.close(),
};

type QueryName = keyof typeof QUERIES;
type ArgumentsOf<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Database, ...infer Rest] ? Rest : never;
type AnswerOf<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;

/** Runs queries, whether the database is open in this thread or in another. */
export interface StoreClient {
  query<Name extends QueryName>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>>;
}

export function directClient(database: Database): StoreClient {
  return {
    query: (name, ...args) =>
      (QUERIES[name] as (...all: unknown[]) => Promise<never>)(database, ...args).catch((error) =>
        blame(name, error),
      ),
  };
}
