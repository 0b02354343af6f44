import { LRUCache } from "lru-cache";
import type { AdminPerson, AdminRoom } from "../../../shared/features/moderation/admin.ts";
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, ServerMessage } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import type { Guards } from "../../guards/guards.ts";
import { hashSecret, newToken } from "../../lib/secrets.ts";
import type { OpenRoom, RoomHooks } from "../../rooms/interfaces.ts";
import { type Member, tell } from "../../rooms/members/member.ts";
import { unavailable } from "../../store/bounded-store.ts";
import type { Bans, Person } from "./bans.ts";
import type { NamePolicy } from "./name-policy.ts";
import { MODERATION_LIMITS } from "./options.ts";
import { RoomWatch } from "./room-watch.ts";

interface ModeratorParts {
  node: ClusterNode;
  guards: Guards;
  bans: Bans;
  names: NamePolicy;
}

const personOf = ({ id, name, host, bot, away }: MemberInfo): AdminPerson => ({ id, name, host, bot, away });

/** Enforces bans, takes reports and carries out the owner's orders in this node's rooms. */
export class Moderator {
  readonly #parts: ModeratorParts;
  readonly #watches = new WeakMap<OpenRoom, RoomWatch>();
  /** The room that each of the admin's passes opens. */
  readonly #passes = new LRUCache<string, { code: string; until: number }>({ max: MODERATION_LIMITS.passes });
  /** Those who came in by a pass. They stay even if they ban their own address. */
  readonly #admins = new WeakSet<Member>();
  #restart: { at: number; text: string } | null = null;

  constructor(parts: ModeratorParts) {
    this.#parts = parts;
  }

  /** Refuses an address or an identity that is banned. */
  checkBans(address: string, identity: string | null): void {
    const objection = this.#parts.bans.objection(identity ?? "", hashSecret(address));
    if (objection) throw objection;
  }

  readonly hooks: RoomHooks = {
    admit: (room, { source, player }, { token = "" }) => {
      if (this.#isPass(token, room)) return true;
      this.checkBans(source.address, player ?? null);
      return false;
    },

    joined: (room, member, { token = "" }) => {
      if (this.#isPass(token, room)) this.#admins.add(member);
      this.#passes.delete(token);
      this.#watchOf(room).noteJoin(member);
      if (this.#announcement) tell(member, this.#announcement);
    },

    guard: (_, command) => {
      if (command.type === "profile") this.#parts.names.checkRename(command.name);
    },

    handle: (room, member, command) => {
      if (command.type === "report") this.#report(room, member, command);
      return command.type === "report";
    },
  };

  /** What a node can be ordered to do. An order about a room that is not open here does nothing, and answers `null`. */
  readonly orders = {
    listRooms: (): AdminRoom[] =>
      this.#rooms.map((room) => {
        // The admin must see a name that the word filter hides, and in a classroom the names that the class sees.
        const info = this.#parts.names.isClassroom ? room.describe() : room.describeAsTyped();
        const { code, name, preset, phase, listed, locked, players, spectators } = info;
        const people = { players: players.map(personOf), spectators: spectators.map(personOf) };
        return { code, name, preset, phase, listed, locked, load: Number(room.load.toFixed(1)), ...people };
      }),

    /** Answers once the room's last match is stored, because a report may point to its replay. */
    closeRoom: async (code: string): Promise<true | null> => {
      const room = this.#find(code);
      if (!room) return null;
      room.stopMatch(new Refusal("room-closed", msg("Whoever runs this server has closed the room.")));
      room.close(CLOSE_CODES.roomNotFound, "closed by the admin");
      await this.#parts.node.writer.settle();
      return true;
    },

    issuePass: (code: string): string | null => {
      const room = this.#find(code);
      if (!room) return null;
      const pass = newToken();
      this.#passes.set(pass, {
        code: room.code,
        until: this.#parts.node.clock.now() + MODERATION_LIMITS.passMs,
      });
      return pass;
    },

    findPerson: (code: string, id: string): Person | null => {
      const room = this.#find(code);
      return room ? this.#watchOf(room).personWith(id) : null;
    },

    removePerson: (code: string, id: string): true | null => {
      const room = this.#find(code);
      const member = room?.members.all.find((each) => each.id === id);
      if (!room || !member) return null;
      room.expel(
        member,
        new Refusal("kicked", msg("Whoever runs this server has removed you from the room for an hour.")),
      );
      return true;
    },

    enforceBans: async (): Promise<true> => {
      const { bans } = this.#parts;
      await bans.reload();
      for (const room of this.#rooms) {
        for (const member of room.members.all) {
          const objection = bans.objection(member.identity, this.#watchOf(room).addressOf(member));
          if (objection && !this.#admins.has(member)) room.expel(member, objection);
        }
      }
      return true;
    },

    announceRestart: (inMs: number, text: string): true => {
      this.#restart = { at: this.#parts.node.clock.now() + inMs, text };
      for (const room of this.#rooms) room.broadcast({ type: "announcement", restartsInMs: inMs, text });
      return true;
    },
  };

  get #rooms(): OpenRoom[] {
    return this.#parts.node.registry.rooms;
  }

  /** The announcement for a newcomer, while the restart is still to come. */
  get #announcement(): ServerMessage | null {
    const restartsInMs = Math.round((this.#restart?.at ?? 0) - this.#parts.node.clock.now());
    return this.#restart && restartsInMs > 0
      ? { type: "announcement", restartsInMs, text: this.#restart.text }
      : null;
  }

  #find(code: string): OpenRoom | undefined {
    return this.#parts.node.registry.find(code);
  }

  #watchOf(room: OpenRoom): RoomWatch {
    const watch = this.#watches.get(room) ?? new RoomWatch(room);
    this.#watches.set(room, watch);
    return watch;
  }

  #isPass(token: string, { code }: OpenRoom): boolean {
    const pass = this.#passes.get(token);
    return pass?.code === code && this.#parts.node.clock.now() < pass.until;
  }

  #report(room: OpenRoom, from: Member, { id, reason = "" }: MessageOf<"report">): void {
    const { node, guards } = this.#parts;
    guards.spend(from.client?.source.address ?? "", "reports");
    const { report, person } = this.#watchOf(room).writeReport(from, id, reason, Date.now());
    const row = { id: report.id, at: report.at, player: person.player, address: person.address };
    const payer = from.client?.budget?.id ?? room.code;
    node.store.query("addReport", { ...row, payer, report: JSON.stringify(report) }).then(
      () => tell(from, { type: "reported", id }),
      () => tell(from, { type: "error", ...unavailable().body }),
    );
  }
}
