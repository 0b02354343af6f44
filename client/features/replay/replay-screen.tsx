import "../../platform/no-eval.ts";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { checkReplaySize } from "../../../shared/replay/file-format.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { fetchReplay } from "../../platform/api.ts";
import { router } from "../../platform/router.ts";
import { FileButton } from "../../ui/buttons.tsx";
import { listenToDrops } from "../../ui/file-drops.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { HomeButton } from "../../ui/links.tsx";
import { t, tError } from "../../words/t.ts";
import { type OpenReplay, Viewer } from "./viewer.tsx";
import "./replay.css";

async function open(file: Blob, matchId: string | null): Promise<OpenReplay> {
  checkReplaySize(file.size);
  return { file, matchId, replay: readReplay(new Uint8Array(await file.arrayBuffer())) };
}

/** Shows the match with this id, or else a file that the player picks or drops. */
export function ReplayScreen({ matchId }: { matchId: string | null }): JSX.Element {
  const [file, setFile] = useState<File | null>(null);
  const pick = useCallback((picked: File): void => {
    setFile(picked);
    router.replace("/replay");
  }, []);
  useLayoutEffect(() => listenToDrops(pick), [pick]);
  const { value: opened, error } = useLoaded(
    useCallback(
      async () => (matchId ? open(await fetchReplay(matchId), matchId) : file && open(file, null)),
      [matchId, file],
    ),
  );

  if (opened) return <Viewer {...opened} />;
  return (
    <MenuLayout>
      <div class="stack tight invited">
        <h2>{t("Watch a replay")}</h2>
        <p class="quiet">
          {matchId && !error ? t("Loading…") : t("Open a downloaded replay, or drop it on this page.")}
        </p>
        <p class="problem" role="alert">
          {error && tError(error)}
        </p>
      </div>
      <div class="tiles">
        <FileButton onFile={pick}>{t("Open a file")}</FileButton>
        <HomeButton />
      </div>
    </MenuLayout>
  );
}
