export { roomTitle } from "./wording/room.ts";
