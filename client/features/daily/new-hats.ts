import { useCallback, useEffect, useRef } from "preact/hooks";
import { earnedHats } from "../../../shared/features/ladder/progress.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import { fetchProgress } from "../../platform/progress.ts";
import { useLoaded } from "../../ui/hooks.ts";

/**
 * The hats earned in this room since results were last shown. An attempt that is cut short has no results of its own,
 * so its hat waits for the next. `savedId` is the latest attempt that was stored.
 */
export function useNewHats(savedId: string | undefined, showsResults: boolean): Hat[] {
  const { value: progress } = useLoaded(useCallback(() => fetchProgress(), [savedId]));
  const hats = useRef<{ owned?: Hat[]; told?: Hat[] }>({}).current;
  if (progress) hats.owned = earnedHats(progress);
  hats.told ??= hats.owned;
  useEffect(
    () => () => {
      if (showsResults) hats.told = hats.owned;
    },
    [showsResults],
  );
  return hats.owned?.filter((hat) => !hats.told?.includes(hat)) ?? [];
}
