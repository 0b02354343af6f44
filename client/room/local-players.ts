export * from "./state/local-players.ts";
