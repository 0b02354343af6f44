// Where a person picks their name from a room's regulars.
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { OwnClaim, Regular, Regulars } from "../../../shared/features/claims/claims.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { post, request, roomUrl, whoAsks } from "../../platform/api.ts";
import type { DoorstepProps } from "../../room/feature.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { isolate } from "../../room/wording/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { asked, keepAsked } from "./asked.ts";
import "./claims.css";

/** It loads again when rows come or go, and when this browser becomes someone else. */
function useRegulars({ code, standings }: RoomInfo): Regulars | undefined {
  const load = useCallback(
    () => request<Regulars>(`${roomUrl(code)}/regulars`, { headers: whoAsks() }),
    [code, standings.map(({ id }) => id).join()],
  );
  return useLoaded(load).value;
}

interface PickerProps {
  code: string;
  regulars: Regular[];
  isFolded: boolean;
  onPicked?(): void;
}

function Picker({ code, regulars, isFolded, onPicked }: PickerProps): JSX.Element | null {
  const [error, setError] = useState<Error>();
  const [isOpen] = useState(!isFolded);
  const pick = async ({ id, name }: Regular): Promise<void> => {
    const claim = await post<OwnClaim>(`rooms/${code}/claims`, { id });
    keepAsked({ id: claim.id, code, name });
    setError(undefined);
    onPicked?.();
  };
  return (
    <details class="regulars" open={isOpen}>
      <summary>{t("Played here before? Pick your name.")}</summary>
      <div class="tiles">
        {regulars.map((regular) => (
          <button
            key={regular.id}
            type="button"
            aria-label={t("That’s me: {name}", { name: isolate(regular.name) })}
            aria-pressed={asked.value?.code === code && asked.value.name === regular.name}
            onClick={() => pick(regular).catch(setError)}
          >
            <bdi>{shownName(regular.name)}</bdi>
          </button>
        ))}
      </div>
      <Problem error={error} />
    </details>
  );
}

/** The names are folded away where a visitor is unlikely to be among them. */
export function AtTheDoor({ room, isShutOut, onEnter }: DoorstepProps): JSX.Element | null {
  const { regulars = [], isRegular = false } = useRegulars(room) ?? {};
  const [waitsOutside, setWaitsOutside] = useState(isShutOut && asked.peek()?.code === room.code);
  useEffect(() => {
    if (waitsOutside && isRegular) onEnter();
  }, [waitsOutside, isRegular]);
  if (regulars.length === 0) return null;
  return (
    <Picker
      code={room.code}
      regulars={regulars}
      isFolded={isRegular || (!isShutOut && (room.listed || regulars.every(({ isHere }) => isHere)))}
      onPicked={isShutOut ? () => setWaitsOutside(true) : onEnter}
    />
  );
}

/** For someone who has come in as a stranger. */
export function InTheRoom({ room, state }: RoomProps): JSX.Element | null {
  const { regulars = [] } = useRegulars(room) ?? {};
  if (regulars.length === 0 || state.mode === "party") return null;
  return <Picker code={room.code} regulars={regulars} isFolded />;
}
