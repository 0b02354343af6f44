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
import type { JoinableRoom, ModeratedRoom } from "../../rooms/interfaces.ts";
import { type Client, type Member, tell } from "../../rooms/members/member.ts";
import { unavailable } from "../../store/bounded-store.ts";
import type { Bans, Person } from "./bans.ts";
import type { NamePolicy } from "./name-policy.ts";
import { MODERATION_LIMITS } from "./options.ts";
import { RoomWatch, type Source } from "./room-watch.ts";

interface ModeratorParts {
  node: ClusterNode;
  guards: Guards;
  bans: Bans;
  names: NamePolicy;
  takesReports: boolean;
}

const personOf = ({ id, name, host, bot, away }: MemberInfo): AdminPerson => ({ id, name, host, bot, away });

/** Stands between this node's sockets and its rooms, and carries out the admin's orders in them. */
export class Moderator {
  readonly #parts: ModeratorParts;
  readonly #watches = new WeakMap<ModeratedRoom, RoomWatch>();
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
    const objection = this.#parts.bans.objection(hashSecret(address), identity ?? "");
    if (objection) throw objection;
  }

  /** The room as a socket from this address may use it. */
  guard(room: ModeratedRoom, address: string, isProxy: boolean): JoinableRoom {
    const { names, takesReports } = this.#parts;
    return {
      join: (client, request) =>
        this.#join(room, { addressHash: hashSecret(address), isProxy }, client, request),
      giveHat: (member, hat) => room.giveHat(member, hat),
      disconnect: (member, client) => room.disconnect(member, client),
      handle: (member, command) => {
        if (command.type === "profile") names.checkRename(command.name);
        if (command.type === "report" && takesReports) this.#report(room, member, address, command);
        else room.handle(member, command);
      },
    };
  }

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
      const member = room?.members.find((each) => each.id === id);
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
        for (const member of room.members) {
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

  get #rooms(): ModeratedRoom[] {
    return this.#parts.node.registry.rooms;
  }

  /** The announcement for a newcomer, while the restart is still to come. */
  get #announcement(): ServerMessage | null {
    const restartsInMs = Math.round((this.#restart?.at ?? 0) - this.#parts.node.clock.now());
    return this.#restart && restartsInMs > 0
      ? { type: "announcement", restartsInMs, text: this.#restart.text }
      : null;
  }

  #find(code: string): ModeratedRoom | undefined {
    return this.#parts.node.registry.find(code);
  }

  #watchOf(room: ModeratedRoom): RoomWatch {
    const watch = this.#watches.get(room) ?? new RoomWatch(room);
    this.#watches.set(room, watch);
    return watch;
  }

  #join(room: ModeratedRoom, source: Source, client: Client, request: MessageOf<"join">): Member | null {
    const { bans, node } = this.#parts;
    const { secret, token = "" } = request;
    const pass = this.#passes.get(token);
    const hasPass = pass?.code === room.code && node.clock.now() < pass.until;
    const objection = hasPass ? null : bans.objection(hashSecret(secret ?? token), source.addressHash);
    if (objection) throw objection;
    const member = room.join(client, request, hasPass);
    if (!member) return null;
    this.#passes.delete(token);
    if (hasPass) this.#admins.add(member);
    this.#watchOf(room).noteJoin(member, source);
    if (this.#announcement) tell(member, this.#announcement);
    return member;
  }

  #report(
    room: ModeratedRoom,
    from: Member,
    address: string,
    { id, reason = "" }: MessageOf<"report">,
  ): void {
    const { node, guards } = this.#parts;
    guards.spend(address, "reports");
    const { report, person } = this.#watchOf(room).writeReport(from, id, reason, Date.now());
    const row = { id: report.id, at: report.at, player: person.player, address: person.address };
    const payer = from.client?.budget?.id ?? room.code;
    node.store.query("addReport", { ...row, payer, report: JSON.stringify(report) }).then(
      () => tell(from, { type: "reported", id }),
      () => tell(from, { type: "error", ...unavailable().body }),
    );
  }
}
