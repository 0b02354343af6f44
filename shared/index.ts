// `snakepit/shared`: what a bot or another client needs. Outside programs rely on every name here.

export type { CupInfo, CupRecord } from "./features/cup/cup.ts";
export type { ClientMessage, Role, RoomSetup } from "./protocol/client-messages.ts";
export { CLOSE_CODES, DELTA_FORMAT, type Phase, PROTOCOL_VERSION } from "./protocol/constants.ts";
export { applyDelta, splitFrame } from "./protocol/deltas/decoder.ts";
export { readRoomCode } from "./protocol/room-code.ts";
export type { MemberInfo, RoomInfo, ServerMessage } from "./protocol/server-messages.ts";
export type { SnakeSnapshot, Snapshot } from "./protocol/snapshot.ts";
export { Refusal, type RefusalCode } from "./refusal.ts";
export { grownTo } from "./rules/crowd.ts";
export type { GameMap } from "./rules/game-map.ts";
export { DIRECTIONS, type Direction, OPPOSITE, type Point, VECTORS } from "./rules/geometry.ts";
export { parseMap } from "./rules/map-text.ts";
export { PRESETS, type PresetId } from "./rules/presets.ts";
export type { Settings } from "./rules/settings.ts";
export type { GameEvent } from "./rules/state.ts";
