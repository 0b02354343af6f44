import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Season } from "../../../../shared/features/club/club.ts";
import type { RoomProps } from "../../../room/room-props.ts";
import { ConfirmButton } from "../../../ui/buttons.tsx";
import { t } from "../../../words/t.ts";
import { namesOf } from "../data/words.ts";
import { leadersOf } from "./figures.ts";

const PATIENCE_MS = 1500;

type EndSeasonProps = RoomProps & { season: Season; reload(): void };

export function EndSeason({ state, actions, director, season, reload }: EndSeasonProps): JSX.Element | null {
  const { number, table } = season;
  const [endedNumber, setEndedNumber] = useState(0);
  // The club is loaded again when the room's standings empty. If they were empty already, the room says nothing.
  useEffect(() => {
    const timer = endedNumber === number ? setTimeout(reload, PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [endedNumber, number]);
  if (!state.ownsRoom.value || table.length === 0 || state.inMatch.value || director?.isUnderWay) return null;
  const leaders = leadersOf(table);
  const outcome =
    leaders.length > 0
      ? t("{winners, plural, one {{names} wins it.} other {{names} share it.}}", {
          names: namesOf(leaders),
          winners: leaders.length,
        })
      : t("It will have no winner.");
  const end = (): void => {
    setEndedNumber(number);
    actions.sendAsHost({ type: "end-season" });
  };
  return (
    <ConfirmButton
      label={t("End the season")}
      heading={t("End season {number}?", { number })}
      question={`${outcome} ${t("The table and the room’s standings start again from 0. Cups, records, rivalries and past evenings all stay. This cannot be undone.")}`}
      answer={t("Yes, end the season")}
      onConfirm={end}
    />
  );
}
