// What a club stores. Its entries are the record, and all totals can be counted again from them.
// Entries and totals know a person only by the id of their row in `club_people`, which never changes.

import type { Played } from "../../../shared/features/club/club.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Paid } from "../../store/tables.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `totals` is a `Totals`, and `replays` lists the matches that hold its records. */
    clubs: Paid & { code: string; evenings: number; played_at: number; replays: string; totals: string };
    club_people: {
      code: string;
      /** The id that they had in the room when the club first met them. */
      id: string;
      /** `null` if it is not known who this was, or if the row is joined to another. */
      player: string | null;
      /** The id of the row that stands for this one since two players were joined. */
      joined_to: string | null;
      /** Their id in the room at `seen_at`. */
      last_id: string;
      seen_at: number;
      /** 1 from when the host removes them from the standings until they play again. */
      hidden: number;
      /** A name and a look. */
      profile: string;
    };
    /** `entry` is an `Entry`. */
    club_entries: Paid & { code: string; id: string; kind: Entry["kind"]; at: number; entry: string };
    /** The evenings before the latest. `totals` is an `EveningTotals`. */
    club_evenings: { code: string; number: number; totals: string };
  }
}

export interface EntryResult {
  id: string;
  place: number;
  score: number;
  won: boolean;
  team: number | null;
  length?: number;
  cutOffs?: number;
  /** Whether a stand-in or a helping hand had a part in it, so that it sets no record. */
  helped?: boolean;
}

export type EarlierResult = Played & { id: string; cups?: number };

export interface MatchEntry {
  kind: "match";
  id: string;
  at: number;
  preset: PresetId;
  houseRules: boolean;
  /** People only, best first. */
  results: EntryResult[];
}

export type Entry =
  | MatchEntry
  | { kind: "cup"; id: string; at: number; winners: string[] }
  /** The end of a season, whose table no longer showed those in `without`. */
  | { kind: "season"; id: string; at: number; without?: string[] }
  /** What only the standings of an older release remembered, or what is left of a full club's oldest entries. */
  | { kind: "earlier"; id: string; at: number; results: EarlierResult[] };
