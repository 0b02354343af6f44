import { DIRECTIONS } from "../rules/geometry.ts";

const COUNT = String.raw`(0|[1-9]\d{0,8})`;
const TURN = new RegExp(`^{"type":"turn","direction":"(${DIRECTIONS.join("|")})","tick":${COUNT}}$`);
const PROBE = new RegExp(`^{"type":"probe","id":${COUNT},"tick":${COUNT}}$`);

/**
 * What `JSON.parse` would give for a turn or a probe as our own clients spell it, at a fraction of the cost; `null` for
 * any other text. It checks nothing: that is still the schema's job.
 */
export function parseUsualMessage(text: string): object | null {
  const turn = TURN.exec(text);
  // The constant, since V8 compares those by address.
  if (turn)
    return { type: "turn", direction: DIRECTIONS.find((name) => name === turn[1]), tick: Number(turn[2]) };
  const probe = PROBE.exec(text);
  return probe && { type: "probe", id: Number(probe[1]), tick: Number(probe[2]) };
}
