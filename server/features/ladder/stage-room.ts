import { findStage, STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import type { RoomSetup } from "../../../shared/protocol/client-messages.ts";
import type { Look } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { resolveSettings } from "../../../shared/rules/resolve-settings.ts";
import { ChallengeDirector } from "../../rooms/directors.ts";
import { botId } from "../../rooms/match/lineup.ts";
import { type Terms, UNRANKED } from "../../rooms/match/spec.ts";
import type { Change, Setup } from "../../rooms/setup.ts";

/** A stage earns stars rather than a rank, and its rival always looks the same. */
export class StageDirector extends ChallengeDirector {
  readonly #rivalLook: Look;

  constructor(rivalLook: Look) {
    super();
    this.#rivalLook = rivalLook;
  }

  terms(): Terms {
    return { ...UNRANKED, rivalLook: this.#rivalLook };
  }
}

/** A stage's game: its rules, one seat for the player, and one for each rival. */
export function gameOf(stage: Stage): Pick<Setup, "preset" | "settings" | "challenge"> {
  const { id, preset, rules, rival, company = [] } = stage;
  const { name, level, slow, colour, pattern } = rival;
  const names = [name, ...company];
  const settings = resolveSettings(PRESETS[preset].settings, {
    ...rules,
    maxPlayers: names.length + 1,
    bots: names.length,
    botLevel: level,
    characters: names.map((each) => ({ name: each, level: null })),
    helpingHands: slow ? [{ id: botId(name), help: "pace" }] : [],
    autoStart: true,
    // Otherwise a player about to crash could leave, and come straight back.
    lateJoin: "next-round",
  });
  return { preset, settings, challenge: { kind: "stage", stage: id, rivalLook: { colour, pattern } } };
}

/** A request for a room, with the game of the stage that it names, if it names one. */
export function withStage({ stage: id, ...request }: RoomSetup): Change {
  if (id === undefined) return request;
  const stage = findStage(id);
  if (!stage)
    throw new Refusal("bad-request", `stage: must be one of ${STAGES.map((each) => each.id).join(", ")}.`);
  if (request.preset || request.settings)
    throw new Refusal("bad-request", "A stage has its own game, so leave out preset and settings.");
  return { ...request, ...gameOf(stage) };
}
