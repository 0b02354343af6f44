import { Bridge } from "./bridge/bridge.ts";
import { RemoteBot } from "./bridge/remote-bot.ts";
import { fail, stripControls } from "./lib/process.ts";
import { networkFor } from "./room/network.ts";
import { roomCommand, startSession } from "./room/session.ts";

const log = (line: string): void => console.log(stripControls(line));

async function seat(link: string, options: { battlesnake: string; name?: string }): Promise<void> {
  const bot = new RemoteBot(options.battlesnake);
  const network = await networkFor(link);
  if (!(await bot.greet())) log("The bot does not say that it speaks version 1 of the API. Trying anyway.");
  const session = startSession({
    network,
    identity: { name: options.name ?? "Battlesnake", bot: true },
    predict: false,
    onEvent: (event) => bridge.handle(event),
    onEnd: () => bridge.stop(),
  });
  const bridge: Bridge = new Bridge(session, bot, log);
}

await roomCommand("bot", "seat a Battlesnake bot in a room")
  .requiredOption("--battlesnake <url>", "where the bot answers Battlesnake's HTTP API")
  .action(seat)
  .parseAsync()
  .catch(fail);
