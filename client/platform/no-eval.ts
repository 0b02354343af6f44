// Import this first in a file that reads replays. Zod otherwise tries `new Function`, which the page's security policy reports.
import { config } from "zod";

config({ jitless: true });
