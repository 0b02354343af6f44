export { LazyResults as Results } from "./later.ts";
