// The maps that a player has drawn, as the server keeps them.

export const MAP_LIMITS = {
  perPlayer: 30,
  /** Joined players keep the maps of both, up to this many of the latest. */
  afterJoining: 120,
  /** Of all players together. */
  bytes: 256 * 1024 * 1024,
};

export interface SavedMap {
  id: string;
  name: string;
  map: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

/** What every route under `/api/me/maps` answers. The latest map comes first. */
export interface SavedMaps {
  maps: SavedMap[];
}
