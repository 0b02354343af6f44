// All that a room shows of a cup. It is one chunk, which `later.ts` fetches.
import "../../styles/medals.css";
import "../../styles/cup.css";
import "../../styles/cup-table.css";
import "../../styles/cup-games.css";
import "../../styles/cup-ceremony.css";
import "../../styles/cup-play.css";

export { CupDialog } from "./cup-dialog.tsx";
export { CupScreen } from "./cup-screen.tsx";
