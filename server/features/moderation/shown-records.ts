import type { CupRecord } from "../../../shared/features/cup/cup.ts";
import type { MatchSummary } from "../../../shared/protocol/records.ts";
import { refuseAsDamaged } from "../../../shared/replay/file-format.ts";
import type { Archive } from "../../cluster/archive.ts";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import type { NamePolicy } from "./name-policy.ts";

/** Past matches, replays and cups, with their names as this server shows them. */
export class ShownRecords {
  readonly #node: ClusterNode;
  readonly #archive: Archive;
  readonly #names: NamePolicy;

  constructor(node: ClusterNode, archive: Archive, names: NamePolicy) {
    this.#node = node;
    this.#archive = archive;
    this.#names = names;
  }

  async matches(typedCode: string): Promise<MatchSummary[]> {
    const matches = await this.#archive.matches(typedCode);
    return this.#names.show(matches, await this.#arePublic(matches.map(({ id }) => id)));
  }

  async cup(id: string): Promise<CupRecord> {
    const cup = await this.#archive.cup(id);
    return this.#names.showNamed(
      cup,
      await this.#arePublic(cup.games.flatMap(({ matchId }) => matchId ?? [])),
    );
  }

  /** A private room's replay is public too while a score board links to it. */
  async replay(id: string): Promise<Uint8Array> {
    const node = this.#node;
    const file = await this.#archive.replay(id);
    const isPublic =
      (await this.#arePublic([id])) || (await node.read((store) => store.query("isOnBoard", id)));
    if (!this.#names.screens(isPublic)) return file;
    const typed = await node.read((store) => store.query("namesInReplay", file));
    if (!typed) refuseAsDamaged("its names cannot be read");
    const shown = new Map(typed.map((name) => [name, this.#names.showName(name, isPublic)]));
    if (typed.every((name) => shown.get(name) === name)) return file;
    return node.read((store) => store.query("renamedReplay", file, shown));
  }

  /** Matches count as public unless their room is known never to have been listed. */
  async #arePublic(matchIds: string[]): Promise<boolean> {
    const stored = await this.#node.read((store) => store.query("roomOfMatches", matchIds));
    // An open room may have been listed since it was stored.
    return !stored || (this.#node.registry.find(stored.code)?.setup ?? stored).wasListed;
  }
}
