// `npx tsx test/support/make-club.ts FILE EVENINGS` fills a new database with a room that has met that often.
import { existsSync } from "node:fs";
import { openDatabase } from "../../server/store/open.ts";
import { playEvenings } from "./evenings.ts";
import { person } from "./pit.ts";

const [file, evenings = "52"] = process.argv.slice(2);
if (!file || existsSync(file)) throw new Error("Name a database file that is not there yet.");

const database = await openDatabase(file, "command");
const { code, hostToken } = await playEvenings(database, Number(evenings));
await database.close();
console.log(JSON.stringify({ code, hostToken, hostSecret: person("Ann").secret }));
