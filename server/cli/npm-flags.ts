// Flags that were meant for Snakepit, and that npm kept for itself.
import type { Option } from "commander";

/** How to pass flags to `npm start`. PowerShell drops the `--` on its way to `npm`, but not to `npm.cmd`. */
export const npmStart = (flags: string): string =>
  `${process.platform === "win32" ? "npm.cmd" : "npm"} start -- ${flags}`;

/** npm takes every flag that does not follow a `--` for a setting of its own, and shows it in the environment. */
export function lostFlagsWarning(options: readonly Option[]): string | null {
  if (process.env.npm_lifecycle_event !== "start") return null;
  const lost = options
    .filter((option) => `npm_config_${option.name().replace(/^no-/, "").replaceAll("-", "_")}` in process.env)
    .map((option) => option.flags)
    .join(" ");
  if (!lost) return null;
  return `npm did not pass on ${lost}. Write "npm start -- ${lost}", and in PowerShell write npm.cmd for npm.`;
}
