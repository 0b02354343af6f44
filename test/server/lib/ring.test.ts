import { expect, test } from "vitest";
import { Ring } from "../../../server/lib/ring.ts";

test.each([0, 1, 3, 4, 7])("a ring of three that was given %i keeps the latest, oldest first", (count) => {
  const ring = new Ring(3);
  const added = Array.from({ length: count }, (_, index) => [index, null, `number ${index}`]);
  for (const triple of added) ring.add(...triple);
  expect(ring.list()).toEqual(added.slice(-3));
});
