// The player's maps on the server.
import type { SavedMap, SavedMaps } from "../../../shared/features/editor/maps.ts";
import { apiUrl, post, request, whoAsks } from "../../platform/api.ts";
import { readStored, writeDraft, writeStored } from "../../platform/storage.ts";
import { t } from "../../words/t.ts";

export const saveMap = async (name: string, map: string, replace: boolean): Promise<SavedMap[]> =>
  (await post<SavedMaps>("me/maps", { name, map, replace })).maps;

export const deleteMap = async (id: string): Promise<SavedMap[]> =>
  (await post<SavedMaps>(`me/maps/${id}`, {}, "DELETE")).maps;

/**
 * An older release kept a player's only map where the draft is now. It is set aside at once, so that nothing is drawn
 * over it, and stays there until the server has taken it.
 */
async function handInOnlyMap(): Promise<void> {
  const { text, isDraft } = readStored("localStorage", "map");
  if (typeof text === "string" && !isDraft) {
    writeStored("localStorage", "only-map", { text });
    writeDraft(text);
  }
  const { text: map } = readStored("localStorage", "only-map");
  if (typeof map !== "string") return;
  await saveMap(t("My map"), map, false);
  writeStored("localStorage", "only-map", null);
}

export async function loadMaps(): Promise<SavedMap[]> {
  // If that fails, it is tried again the next time.
  await handInOnlyMap().catch(() => null);
  return (await request<SavedMaps>(apiUrl("me/maps"), { headers: whoAsks() })).maps;
}
