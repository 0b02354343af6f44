// All that a room shows of a cup. It is one chunk, which `later.ts` fetches.
import "../../ui/medals.css";
import "./cup.css";
import "./cup-table.css";
import "./cup-games.css";
import "./cup-ceremony.css";
import "./cup-play.css";

export { CupDialog } from "./cup-dialog.tsx";
export { CupScreen } from "./cup-screen.tsx";
