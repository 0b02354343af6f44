import { HOST } from "./scenario.js";

interface Contestant {
  label: string;
  /** Node's arguments, from the repository's root. The program prints its URL once it listens. */
  command: string[];
  isPeer?: boolean;
}

export const CONTESTANTS = {
  snakepit: {
    label: "Snakepit",
    command: ["dist/server/cli/main.js", "serve", "--port", "0", "--host", HOST],
  },
  floor: { label: "Floor", command: ["test/bench/server/floor.js"] },
  colyseus: { label: "Colyseus", command: ["test/bench/server/peers/colyseus.js"], isPeer: true },
  "socket-io": { label: "Socket.IO", command: ["test/bench/server/peers/socket-io.js"], isPeer: true },
} satisfies Record<string, Contestant>;

export type ContestantId = keyof typeof CONTESTANTS;
export const CONTESTANT_IDS = Object.keys(CONTESTANTS) as ContestantId[];

export const isPeer = (id: ContestantId): boolean => "isPeer" in CONTESTANTS[id];
