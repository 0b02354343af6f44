import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Evening } from "../../../../shared/features/club/club.ts";
import { msg } from "../../../../shared/words.ts";
import { drawPoster } from "../../../board/poster.ts";
import { RoomDialog } from "../../../room/panels/panel-dialog.tsx";
import type { DialogProps } from "../../../room/room-props.ts";
import { CopyField } from "../../../ui/copy-field.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { dataUrlOf, pngOf, ShareOrSave } from "../../../ui/save-file.tsx";
import { languageTag, t } from "../../../words/t.ts";
import { plainText } from "../../../words/units.ts";
import { useClub } from "../data/load-club.ts";
import { recapPoster, recapText } from "./summary.ts";
import "./recap.css";

/** An evening as a picture and as text, each ready for a chat. */
export function Recap({ roomName, evening }: { roomName: string; evening: Evening }): JSX.Element {
  const text = plainText(recapText(roomName, evening));
  const draw = async (): Promise<{ file: File; url: string }> => {
    const canvas = drawPoster(recapPoster(roomName, evening));
    const file = await pngOf(canvas, `snakepit-evening-${evening.number}.png`);
    return { file, url: await dataUrlOf(file) };
  };
  const { value: picture, error } = useLoaded(useCallback(draw, [roomName, evening, languageTag()]));
  return (
    <div class="recap stack tight">
      <div class="picture">{picture && <img src={picture.url} alt={t("The evening’s table")} />}</div>
      <div class="row">{picture && <ShareOrSave file={picture.file} label={t("Save as a picture")} />}</div>
      {error && <Problem error={error} />}
      <CopyField link={text} label={t("The recap as text")} action={msg("Copy text")} shared={{ text }} />
    </div>
  );
}

/** The recap of the room's latest evening. */
export function RecapDialog(props: DialogProps): JSX.Element {
  const { club, error, isCurrent } = useClub(props.room);
  const evening = isCurrent && club?.evenings[0];
  return (
    <RoomDialog {...props} label={t("Recap")}>
      {evening ? (
        <Recap roomName={club.name} evening={evening} />
      ) : (
        !error && <p class="quiet">{t("Loading…")}</p>
      )}
      {error && <Problem error={error} />}
    </RoomDialog>
  );
}
