// Keeping the present game on the shelf or in a file, opening a file, and removing a game.
import "../../../platform/no-eval.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  MAX_GAME_FILE_BYTES,
  readGameFile,
  writeGameFile,
} from "../../../../shared/features/club/game-file.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { isClassroom, randomName } from "../../../platform/preferences.ts";
import { readText } from "../../../platform/read-text.ts";
import { GameArt } from "../../../room/lobby/game-art.tsx";
import { RoomDialog } from "../../../room/panels/panel-dialog.tsx";
import type { DialogProps } from "../../../room/room-props.ts";
import { describeRules } from "../../../room/wording/room.ts";
import { ConfirmButton, FileButton } from "../../../ui/buttons.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { NameForm } from "../../../ui/name-form.tsx";
import { saveFile } from "../../../ui/save-file.tsx";
import { shownName } from "../../../words/names.ts";
import { labelled, t } from "../../../words/t.ts";

function ShelvedGames({ state, actions, room }: DialogProps): JSX.Element {
  return (
    <ul class="shelved-games" aria-label={t("House rules")} aria-live="polite">
      {room.shelf.map(({ name, preset }) => (
        <li key={name} class="row">
          <GameArt preset={preset} />
          <bdi class="name grow">{shownName(name)}</bdi>
          {state.ownsRoom.value && (
            <ConfirmButton
              icon="close"
              label={t("Remove “{name}”", { name: shownName(name) })}
              heading={t("Remove “{name}”?", { name: shownName(name) })}
              question={t("Its map and rules go for good, unless you have saved them as a file.")}
              answer={t("Yes, remove it")}
              onConfirm={() => actions.sendAsHost({ type: "unshelve", name })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function ShelfDialog(props: DialogProps): JSX.Element {
  const { actions, room } = props;
  const { preset, settings } = room;
  const [name, setName] = useState(() => room.shelved?.name ?? (isClassroom ? randomName() : ""));
  const [problem, setProblem] = useState<Error>();
  const game = t(PRESETS[preset].name);
  const keptAs = room.rulesChanged ? undefined : room.shelved?.name;

  // The dialog stays, since the room may refuse, or a cut may lose the message.
  const shelve = (name: string, replace: boolean): void => {
    if (name.trim().toLowerCase() !== keptAs?.toLowerCase())
      actions.sendAsHost({ type: "shelve", name, replace });
  };
  const save = (): void => {
    const title = name.trim() || game;
    const file = new Blob([writeGameFile({ name: title, preset, settings })], { type: "application/json" });
    saveFile(file, `${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.snakepit.json`);
  };
  const open = async (file: File): Promise<void> => {
    setProblem(undefined);
    if (file.size > MAX_GAME_FILE_BYTES) throw new Error(t("This file is too large to be a saved game."));
    const { name, ...game } = readGameFile(await readText(file));
    actions.sendAsHost({ type: "shelve", name, replace: false, game });
  };

  return (
    <RoomDialog {...props} label={t("The shelf")}>
      <p class="quiet small">{labelled(game, describeRules(room).join(" · "))}</p>
      <NameForm
        name={name}
        onInput={setName}
        taken={room.shelf.flatMap((each) => (each.name === keptAs ? [] : each.name))}
        action={t("Keep on the shelf")}
        onSave={shelve}
      >
        <button type="button" onClick={save}>
          {t("Save as a file")}
        </button>
      </NameForm>
      <p class="quiet small" role="status">
        {keptAs
          ? t("This game is on the shelf as “{name}”.", { name: shownName(keptAs) })
          : t("This game is not on the shelf yet.")}
      </p>
      <h3 class="heading">{t("House rules")}</h3>
      {room.shelf.length === 0 && (
        <p class="quiet small">
          {t("A game on the shelf is a tile in this room’s lobby, and can go into a cup.")}
        </p>
      )}
      <ShelvedGames {...props} />
      <FileButton onFile={(file) => open(file).catch(setProblem)}>{t("Open a file")}</FileButton>
      <Problem error={problem} />
    </RoomDialog>
  );
}
