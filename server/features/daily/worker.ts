export { medalsFor as default } from "./medals.ts";
