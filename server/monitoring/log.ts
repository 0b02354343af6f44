import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";

const SECRET_FIELDS = ["token", "hostToken", "password", "roomPassword", "secret"];
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"\\]+(?=@)/g;
/** JSON leaves most of these as they are, and a terminal acts on them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** An entry as a terminal shows it. A stack's lines are indented, so that no logged text can pass for an entry. */
function forReading(json: string): string {
  const { time, level, msg, err, ...details } = JSON.parse(json);
  const fields = Object.entries(details).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const heading = [new Date(time).toTimeString().slice(0, 8), level.toUpperCase(), msg, ...fields].join(" ");
  const stack = err ? String(err.stack ?? JSON.stringify(err)).split("\n") : [];
  return [heading, ...stack].map(escapeControls).join("\n    ");
}

/** JSON lines, or plain ones on a terminal. */
export function createLog(
  level: LevelWithSilent,
  output: DestinationStream & { isTTY?: boolean } = process.stdout,
): Logger {
  const format = output.isTTY ? forReading : escapeControls;
  return pino(
    {
      level,
      base: null,
      formatters: { level: (label) => ({ level: label }) },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    },
    { write: (json) => output.write(`${format(json.trimEnd().replace(URL_CREDENTIALS, "[Redacted]"))}\n`) },
  );
}
