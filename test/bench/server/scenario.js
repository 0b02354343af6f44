// The game that every contestant serves. Plain JavaScript, because the peers run without a loader.

export const PRESET = "arena";
export const SETTINGS = { width: 40, height: 30, tickMs: 100, maxPlayers: 8, bots: 0 };
export const TURNS_PER_SECOND = 2;

export const HOST = "127.0.0.1";
