export * from "./state/seats.ts";
