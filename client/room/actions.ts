export * from "./state/actions.ts";
