// A session that lasts as long as the process.

import { Command } from "commander";
import { realClock } from "../../session/clock-sync.ts";
import { type Ending, isEnding } from "../../session/link.ts";
import { Session, type SessionOptions } from "../../session/session.ts";
import { exitSoon, onStopRequest, stripControls } from "../lib/process.ts";

interface ProcessSessionOptions extends Omit<SessionOptions, "clock" | "random"> {
  /** Runs before the reason for an ending is printed. */
  onEnd: () => void;
}

export const LINK_TROUBLE: Partial<Record<Session["status"], string>> = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  blocked: "The server is at a limit, or WebSockets are blocked on the way. Still trying…",
};

const ENDING_MESSAGES: Record<Exclude<Ending, "left">, string> = {
  gone: "The room no longer exists.",
  outdated: "The server runs another version of Snakepit.",
  replaced: "Another connection took over this seat.",
  kicked: "The host removed you from the room.",
  refused: "The room did not let you in.",
  failed: "The room hit a fault and has closed.",
};

/** Joins a room. When the session ends, this prints why and ends the process. */
export function startSession({ onEvent, onEnd, ...options }: ProcessSessionOptions): Session {
  let refusal = "";
  const finish = (ending: Ending): void => {
    onEnd();
    if (ending !== "left")
      console.error(
        stripControls((["refused", "kicked"].includes(ending) && refusal) || ENDING_MESSAGES[ending]),
      );
    exitSoon(ending === "left" ? 0 : 1);
  };
  const session: Session = new Session({
    ...options,
    clock: realClock,
    random: Math.random,
    onEvent(event) {
      if (event.type === "error") refusal = event.message;
      if (isEnding(session.status)) finish(session.status);
      else onEvent(event);
    },
  });
  onStopRequest(() => session.hasEnded || session.leave());
  return session;
}

/** Whether a match may be started, or the players may say that they are ready for one. */
export const isBetweenMatches = ({ room }: Session): boolean =>
  room?.phase === "lobby" || room?.phase === "results";

/** The argument and options that `play` and `bot` share. */
export function roomCommand(name: string, description: string): Command {
  return new Command(`snakepit ${name}`)
    .description(description)
    .argument("<link>", "the room's link, as in its invitation")
    .option("--name <name>", "the name that others see")
    .showSuggestionAfterError(false);
}
