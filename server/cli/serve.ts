import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import type { ServerOptions } from "../app/start-server.ts";
import { pathOf } from "../site/site.ts";
import { withoutPassword } from "../store/location.ts";
import { notices, printNotice } from "../store/notices.ts";
import { locationProblem } from "./database.ts";
import { explainListenError, stopOnSignal } from "./listening.ts";
import { ownerLines } from "./owner.ts";
import {
  lostFlagsWarning,
  passwordProblem,
  SERVE_FLAGS,
  switchedOptions,
  switchProblem,
} from "./serve-flags.ts";

type ServeFlags = ServerOptions & { database: string; share?: boolean };

function pathProblem({ basePath, publicUrl }: ServerOptions): string | null {
  const publicPath = publicUrl && pathOf(publicUrl);
  return basePath && publicPath && basePath !== publicPath
    ? `--public-url ends in ${publicPath} but --base-path is ${basePath}; make them the same.`
    : null;
}

function shareProblem({ publicUrl, nodeUrl }: ServerOptions): string | null {
  if (publicUrl)
    return "--share makes the tunnel's address the public URL; leave out either it or --public-url.";
  return nodeUrl ? "--share reaches only this one server; leave out either it or --node-url." : null;
}

function adminProblem({ adminPassword, roomPassword }: ServerOptions): string | null {
  if (adminPassword === undefined) return null;
  if (adminPassword === roomPassword)
    return "--admin-password must differ from --room-password, which players know.";
  // HTTP drops the spaces round a header's value.
  return adminPassword === adminPassword.trim() ? null : "--admin-password cannot begin or end with a space.";
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  const warning = lostFlagsWarning();
  if (warning) console.error(warning);
  const options: ServeFlags = { ...flags, ...switchedOptions() };
  if (command.args.length > 0)
    command.error(`There is no command ${JSON.stringify(command.args[0])}; see --help.`);
  const problem =
    locationProblem(flags.database) ??
    pathProblem(flags) ??
    passwordProblem("--room-password", flags.roomPassword) ??
    passwordProblem("--admin-password", flags.adminPassword) ??
    adminProblem(flags) ??
    switchProblem() ??
    (options.share ? shareProblem(flags) : null);
  if (problem) command.error(problem);

  // Otherwise V8 takes the buffer of every socket message for long-lived, and must often stop all rooms to free them.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const fail = (error: Error): never => command.error(explainListenError(error, options));
  // Loaded here, so that the other commands start without a web server's worth of code. The database's thread
  // goes first, and does its own loading meanwhile.
  const { openStoreThread } = await import("../app/store-thread.ts");
  // The server's log does not exist yet.
  notices.on("notice", printNotice);
  const [store, { startServer }, { banner }, { share }] = await Promise.all([
    openStoreThread(flags.database).catch(fail),
    import("../app/start-server.ts"),
    import("./banner.ts"),
    import("./share.ts"),
  ]);
  notices.off("notice", printNotice);
  const server = await startServer({ ...options, store }).catch(fail);
  const forOwner = await ownerLines(server, store, flags.database);
  const printBanner = (): void => console.log(banner(server.addresses, server.site, forOwner));
  const closeTunnel = options.share ? share(server, printBanner) : null;
  // The tunnel goes last, so that its players hear that the server is stopping.
  stopOnSignal(() => server.stop().finally(closeTunnel));
  printBanner();
  server.log.info(
    { node: process.version, pid: process.pid, database: withoutPassword(flags.database) },
    "started",
  );
}

export const serveCommand = new Command("serve")
  .description("host games and print the addresses to open")
  .allowExcessArguments()
  .showSuggestionAfterError(false)
  .action(serve);
for (const flag of SERVE_FLAGS) serveCommand.addOption(flag);
