// `npm run bench:netcode`. Everything runs on a simulated clock, so the figures repeat exactly.
import {
  BOOSTS_AND_PORTALS,
  measureAiming,
  measureAimingIn,
  measureRecovery,
  measureRivals,
} from "../support/aiming.ts";

const ROUND_TRIPS_MS = [0, 50, 150, 300];
const TURNS = 2000;
const CUTS = 50;
const percent = (share) => `${(share * 100).toFixed(1)}%`;
const misses = [];

for (const stalls of [false, true]) {
  console.log(
    `\n${TURNS} turns at 100 ms a tick, ±20 ms of jitter each way${stalls ? ", and a 400 ms stall every 10 s" : ""}`,
  );
  const rows = ROUND_TRIPS_MS.map((roundTripMs) => {
    const [on, off] = [true, false].map((predict) =>
      measureAiming({ roundTripMs, jitterMs: 20, stalls, predict }, TURNS),
    );
    if (!on.inOrder) misses.push(`turns lost or reordered at ${roundTripMs} ms`);
    if (!stalls && (on.landed < 0.99 || on.leadMs > 50 || on.slowestFrames > 1))
      misses.push(`aiming at ${roundTripMs} ms`);
    return {
      "round trip, ms": roundTripMs,
      "on the cell seen": percent(on.landed),
      "…prediction off": percent(off.landed),
      "lead, ms": Math.round(on.leadMs),
      "all in order": on.inOrder,
      "most frames to respond": on.slowestFrames,
      "…off": off.slowestFrames,
    };
  });
  console.table(rows);
}

console.log(`\n${TURNS} turns with boosts and portals, and no stalls`);
console.table(
  ROUND_TRIPS_MS.map((roundTripMs) => {
    const { landed, inOrder, boosted, portals } = measureAiming(
      { roundTripMs, jitterMs: 20 },
      TURNS,
      BOOSTS_AND_PORTALS,
    );
    if (landed < 0.99 || !inOrder) misses.push(`aiming with boosts at ${roundTripMs} ms`);
    return {
      "round trip, ms": roundTripMs,
      "on the cell seen": percent(landed),
      "all in order": inOrder,
      "turns made boosting": percent(boosted),
      "trips through portals": portals,
    };
  }),
);

console.log(`\nTurns on the cell seen, of ${TURNS} or more in whole matches among computer snakes`);
console.table(
  ROUND_TRIPS_MS.map((roundTripMs) => {
    const row = { "round trip, ms": roundTripMs };
    for (const preset of ["turf", "nests"]) {
      const landed = measureAimingIn(preset, { roundTripMs, jitterMs: 20 }, TURNS);
      if (landed < 0.99) misses.push(`aiming in ${preset} at ${roundTripMs} ms`);
      row[preset] = percent(landed);
    }
    return row;
  }),
);

console.log(`\nSteering again after a 5 s cut (${CUTS} cuts), and rivals in arena`);
console.table(
  ROUND_TRIPS_MS.map((roundTripMs) => {
    const times = Array.from({ length: CUTS }, (_, seed) =>
      measureRecovery({ roundTripMs, jitterMs: 20, seed }),
    ).sort((a, b) => a - b);
    const rivals = measureRivals({ roundTripMs, jitterMs: 20 });
    if (times.at(-1) >= 2000) misses.push(`recovery at ${roundTripMs} ms`);
    return {
      "round trip, ms": roundTripMs,
      "median, ms": Math.round(times[CUTS / 2]),
      "worst, ms": Math.round(times.at(-1)),
      "rivals' unseen moves": Number(rivals.unseenMoves.toFixed(1)),
      "straight-on guess false": percent(rivals.wrong),
    };
  }),
);

console.log(misses.length > 0 ? `Missed: ${misses.join("; ")}.` : "Every target is met.");
process.exitCode = misses.length > 0 ? 1 : 0;
