/**
 * Signals a detached process and all that it has started. Windows has no process groups, but there a Node process
 * takes its children with it.
 */
export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(process.platform === "win32" ? leader : -leader, signal);
  } catch {
    // They have all ended already.
  }
}
