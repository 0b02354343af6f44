// libsql is native code, which some computers cannot load.
import { causeOf } from "./location.ts";

function wayOut(
  code: string | undefined,
  { platform, arch }: Pick<NodeJS.Process, "platform" | "arch">,
): string {
  if (platform === "win32" && arch !== "x64")
    return "install the x64 build of Node, which Windows on ARM runs too";
  if (platform === "win32" && code === "ERR_DLOPEN_FAILED")
    return "install the Microsoft Visual C++ Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe";
  return "delete node_modules and install again on this computer";
}

export function explainLoadFailure(
  error: unknown,
  system: Pick<NodeJS.Process, "platform" | "arch">,
): string {
  const [cause] = causeOf(error).split(/\.?\r?\n/);
  const fix = wayOut((error as NodeJS.ErrnoException).code, system);
  return `SQLite's driver cannot load on ${system.platform} ${system.arch} (${cause}); ${fix}, or give --database a postgres:// URL`;
}

export function loadSqlite(): Promise<typeof import("./sqlite.ts")> {
  return import("./sqlite.ts").catch((error) =>
    Promise.reject(new Error(explainLoadFailure(error, process))),
  );
}
