// Who everyone should be and what they should have, in the plainest terms.

export class Player {
  /** The player that this one has been joined to. */
  #heir = null;
  isErased = false;
  /** The attempts at each stage. Every one is a win. */
  attempts = {};
  /** The best score of each day, and under `board` the best on the score board. */
  bests = {};
  /** The ids of the ghosts that it could have shared, by day. */
  links = [];
  /** Its row of the room's standings. */
  row = null;

  /** Who this player is by now. */
  get now() {
    return this.#heir?.now ?? this;
  }

  addAttempts(stage, count = 1) {
    this.attempts[stage] = (this.attempts[stage] ?? 0) + count;
  }

  addScore(where, score) {
    this.bests[where] = Math.max(this.bests[where] ?? 0, score);
  }

  addToRow({ matches, score }) {
    this.row = { matches: (this.row?.matches ?? 0) + matches, score: (this.row?.score ?? 0) + score };
  }

  joinTo(heir) {
    if (heir === this) return;
    for (const [stage, count] of Object.entries(this.attempts)) heir.addAttempts(stage, count);
    for (const [where, score] of Object.entries(this.bests)) heir.addScore(where, score);
    if (this.row) heir.addToRow(this.row);
    heir.links.push(...this.links);
    this.#heir = heir;
  }
}

/** A browser, or a private key. */
export class Device {
  #player;

  constructor(secret, player = new Player()) {
    this.secret = secret;
    this.#player = player;
  }

  get player() {
    if (this.#player.now.isErased) this.withdraw();
    return this.#player.now;
  }

  withdraw() {
    this.#player = new Player();
  }
}
