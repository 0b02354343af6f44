// One file to fetch, so that an attempt shows as soon as Play is pressed.
export { DailyPage } from "./daily-page.tsx";
export { DailyRoom } from "./daily-room.tsx";
