// The shelf in the lobby: its games as tiles, and the buttons under the rules.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, type PresetId } from "../../../../shared/rules/presets.ts";
import { GameArt } from "../../../room/lobby/game-art.tsx";
import type { RoomProps } from "../../../room/room-props.ts";
import { Choice } from "../../../ui/choice.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";
import "./shelf.css";

/** It checks files with Zod, which the lobby can do without. */
const ShelfDialog = lazy(async () => (await import("./shelf-dialog.tsx")).ShelfDialog);

/** As with a preset, the match then waits for the host to start it. */
const pick = ({ actions }: RoomProps, shelved: string, resume: boolean): void =>
  actions.sendAsHost({ type: "configure", shelved, resume, settings: { autoStart: false } });

export function ShelfTiles(props: RoomProps): JSX.Element | null {
  const { shelf, shelved } = props.room;
  const presets = new Map(shelf.map(({ name, preset }) => [name, preset]));
  if (presets.size === 0) return null;
  return (
    <Choice
      legend={t("House rules")}
      class="games shelf"
      options={[...presets.keys()]}
      value={shelved?.name}
      onPick={(name) => pick(props, name, true)}
      show={(name) => (
        <>
          <GameArt preset={presets.get(name) as PresetId} />
          <b>
            <bdi>{shownName(name)}</bdi>
          </b>
        </>
      )}
    />
  );
}

export function RuleButtons(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  const { shelved, preset } = room;
  const [isOpen, setOpen] = useState(false);
  const goBack = (): void =>
    shelved
      ? pick(props, shelved.name, false)
      : actions.sendAsHost({ type: "configure", preset, keepLineUp: true, settings: { autoStart: false } });
  return (
    <div class="row rule-buttons">
      {state.isHost.value && (
        <button type="button" class="small" onClick={() => setOpen(true)}>
          {t("Shelve or open a game…")}
        </button>
      )}
      {room.rulesChanged && (
        <button type="button" class="small" onClick={goBack}>
          {shelved
            ? t("Back to the shelved rules")
            : t("Back to standard {game}", { game: t(PRESETS[preset].name) })}
        </button>
      )}
      {isOpen && <ShelfDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
