// How a bout ended for one side, why its snake died, and the move that could have saved it.
import type { JSX } from "preact";
import { idOfSide, type Result } from "../../../../shared/features/workshop/referee.ts";
import type { Rescue } from "../../../../shared/features/workshop/rescue.ts";
import type { Death } from "../../../../shared/replay/playback.ts";
import { msg } from "../../../../shared/words.ts";
import { describeDeath, nameIn, repeatsHeadOn } from "../../../room/wording/events.ts";
import { withFullStop } from "../../../room/wording/format.ts";
import { t } from "../../../words/t.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import type { Inquest } from "./inquest.ts";
import { TickLine } from "./tick-line.tsx";

const RESULTS: Record<Result, string> = {
  won: msg("Your snake won"),
  lost: msg("Your snake lost"),
  drawn: msg("A draw"),
};

export interface Headline {
  text: string;
  tone: Result;
}

interface VerdictProps {
  player: ReplayPlayer;
  inquest: Inquest;
  death: Death | null;
  /** `undefined` while it is being sought. */
  rescue: Rescue | null | undefined;
  /** Takes the result's place. */
  headline?: Headline | undefined;
}

function describeRescue({ moves: [first], isLastChance }: Rescue): string {
  const move = `"${first}"`;
  return isLastChance
    ? t("The last chance: {move} could have saved it.", { move })
    : t("Here {move} could have saved it.", { move });
}

/** What ended the round, unless that was the side's own death. */
function describeEnding({ bout, side, ending, fault }: Inquest): string | null {
  if (fault) return t("Your program gave no move.");
  const failed = bout.faults?.findIndex(Boolean) ?? -1;
  if (failed >= 0) return t("{name} gave no move.", { name: nameIn(ending, idOfSide(failed)) });
  if (ending.outcome?.reason === "time") return withFullStop(t("Time’s up"));
  const you = idOfSide(side);
  const deaths = ending.outcome ? ending.events.filter((event) => event.type === "death") : [];
  const other = deaths.find((death) => death.id !== you && !repeatsHeadOn(death, ending.events, you));
  return other ? withFullStop(describeDeath(ending, other, you)) : null;
}

export function Verdict({ player, inquest, death, rescue, headline }: VerdictProps): JSX.Element {
  const { result, lastTick, side } = inquest;
  const shown = headline ?? (result && { text: t(RESULTS[result]), tone: result });
  const lastLine = describeEnding(inquest);
  return (
    <div class="verdict">
      <p class={`verdict-headline ${shown?.tone ?? ""}`} role="status">
        {inquest.bout.isPartial ? t("Playing…") : shown?.text}
      </p>
      {death && (
        <TickLine player={player} tick={death.tick} class="death">
          {withFullStop(describeDeath(inquest.snapshotAt(death.tick - 1), death.event, idOfSide(side)))}
        </TickLine>
      )}
      {rescue && (
        <TickLine player={player} tick={rescue.tick} class="rescue">
          {describeRescue(rescue)}
        </TickLine>
      )}
      {death && !rescue && (
        <p class="verdict-note">
          {rescue === null
            ? t("No way out was found in the moves before that.")
            : t("Looking for a way out…")}
        </p>
      )}
      {lastLine && (
        <TickLine player={player} tick={lastTick} class={inquest.fault ? "death" : ""}>
          {lastLine}
        </TickLine>
      )}
    </div>
  );
}
