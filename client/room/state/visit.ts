// One screen's visit to a room: the seats, all that listens to them, and the state and actions that screens are given.
import { computed, signal } from "@preact/signals";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Device } from "../../platform/device.ts";
import { Lead } from "../../session/lead.ts";
import { createRoomActions, type RoomActions } from "./actions.ts";
import { BUZZES, buzzAlong } from "./buzz.ts";
import { ChatLog, type ChatOptions } from "./chat-log.ts";
import { Commentary } from "./commentary.ts";
import { withLeadNews } from "./lead-news.ts";
import { Notices } from "./notices.ts";
import { createPicture } from "./picture.ts";
import { Seats, type SeatsOptions } from "./seats.ts";
import { createRoomState, type DirectorFacts, type RoomState } from "./state.ts";

interface VisitOptions extends SeatsOptions, ChatOptions {
  hasTouch?: boolean;
  /** Without one there is no highlight and no buzzing. */
  device?: Device;
  directorOf?(room: RoomInfo): DirectorFacts | null;
}

export function startVisit(options: VisitOptions): { seats: Seats; state: RoomState; actions: RoomActions } {
  const { mode, clock, device, directorOf, hasTouch = false } = options;
  const seats = new Seats(options);
  const { room } = seats.main;
  const notices = new Notices(seats, clock);
  const commentary = new Commentary();
  const lead = new Lead();
  const comment = withLeadNews(commentary, lead);
  seats.onEvent((event, seat) => {
    if (event.type === "snapshot" && seat === seats.main)
      comment(event, seats.ids.value, seats.you.value, room.value?.settings);
  });
  if (device && mode === "controller") buzzAlong(seats, device.vibrate);
  else if (device && hasTouch && !device.reducedMotion()) buzzAlong(seats, device.vibrate, [BUZZES.finale]);

  const parts = {
    seats,
    notices,
    commentary,
    lead,
    chat: new ChatLog(seats, notices, options),
    followedId: signal<string | null>(null),
    director: computed(() => (room.value && directorOf?.(room.value)) ?? null),
  };
  const state = createRoomState(parts, createPicture(parts, clock, device), hasTouch);
  return { seats, state, actions: createRoomActions(parts, state) };
}
