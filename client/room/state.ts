export * from "./state/state.ts";
