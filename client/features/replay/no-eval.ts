// Import this before any schema. Zod otherwise tries `new Function`, which the page's security policy reports.
import { config } from "zod";

config({ jitless: true });
