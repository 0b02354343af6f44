// Reads what cloudflared prints.
import { stripVTControlCharacters } from "node:util";
import { cleanText } from "../lib/text.ts";

/** The rest of a longer line is dropped. */
const MAX_LINE_CHARACTERS = 2000;
const MAX_ERROR_LETTERS = 300;

/** api.trycloudflare.com is where cloudflared asks for a tunnel, and is named when that fails. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?=$|[\s|"])/;
const CONNECTED = /\bRegistered tunnel connection\b/;
/** A quick tunnel has only one connection. */
const DISCONNECTED =
  /^\w{3} (Retrying connection|Connection terminated|Lost connection|Unregistered tunnel connection)\b/;
/** Cloudflare drops a quick tunnel that has been away for some minutes, and cloudflared asks for it for ever. */
const FORGOTTEN = /\bUnauthorized: (Record for )?tunnel not found\b/i;
const TIME = /^\d{4}-\d\d-\d\dT\S+ /;
const PROGRESS = /^(DBG|INF|WRN)\b/;
const ERROR = /^(ERR|FTL)\b/;
/** The complaint about the empty configuration that Snakepit gives it on purpose. */
const EMPTY_CONFIGURATION = /Configuration file .* was empty/;

/** Returns a function that takes a stream's text in pieces, and calls `onLine` for each whole line. */
export function lineSplitter(onLine: (line: string) => void): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const lines = (unfinished + text).split("\n").map((line) => line.slice(0, MAX_LINE_CHARACTERS));
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  };
}

/** What cloudflared has said so far. */
export class TunnelOutput {
  /** Its latest complaint, safe to print. */
  lastError: string | null = null;
  /** Whether Cloudflare has said, since the last connection, that it does not know this tunnel. */
  isForgotten = false;
  #address: string | null = null;
  #connected = false;

  /** The tunnel's address, while it is connected. It is printed earlier, when it leads nowhere yet. */
  get url(): string | null {
    return this.#connected ? this.#address : null;
  }

  read(rawLine: string): void {
    const line = stripVTControlCharacters(rawLine).replace(TIME, "").trim();
    if (line === "" || EMPTY_CONFIGURATION.test(line)) return;
    const address = ADDRESS.exec(line)?.[0];
    this.isForgotten ||= FORGOTTEN.test(line);
    if (this.isForgotten || DISCONNECTED.test(line)) this.#connected = false;
    if (ERROR.test(line)) this.#complain(line);
    else if (address) this.#address ??= address;
    else if (CONNECTED.test(line)) {
      this.#connected = true;
      this.isForgotten = false;
      this.lastError = null;
    }
    // An error that ends the program is printed with no level.
    else if (!PROGRESS.test(line)) this.#complain(line);
  }

  #complain(line: string): void {
    this.lastError = cleanText(line, MAX_ERROR_LETTERS);
  }
}
