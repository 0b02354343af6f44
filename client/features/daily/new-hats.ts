import { useCallback, useEffect, useRef } from "preact/hooks";
import { earnedHats } from "../../../shared/features/hats/hats.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { fetchEarnings } from "../hats/hats.tsx";

/**
 * The hats earned in this room since results were last shown. An attempt that is cut short has no results of its own,
 * so its hat waits for the next. `savedId` is the latest attempt that was stored.
 */
export function useNewHats(savedId: string | undefined, showsResults: boolean): Hat[] {
  const { value: earnings } = useLoaded(useCallback(() => fetchEarnings(), [savedId]));
  const hats = useRef<{ owned?: Hat[]; told?: Hat[] }>({}).current;
  if (earnings) hats.owned = earnedHats(earnings);
  hats.told ??= hats.owned;
  useEffect(
    () => () => {
      if (showsResults) hats.told = hats.owned;
    },
    [showsResults],
  );
  return hats.owned?.filter((hat) => !hats.told?.includes(hat)) ?? [];
}
