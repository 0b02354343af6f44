import { expect, test } from "vitest";
import { readFragment, writeFragment } from "../../../../client/features/ladder/carry-link.ts";

const SECRET = "0123456789abcdef".repeat(2);

test.each(["Dizzy Viper", "へび&=#+%🐍", ""])(
  "a link with the name %j opens only when it is whole",
  (name) => {
    const fragment = writeFragment({ secret: SECRET, name });
    expect(readFragment(new URL(`http://localhost/carry#${fragment}`).hash.slice(1))).toEqual({
      secret: SECRET,
      name,
    });
    for (let length = 0; length < fragment.length; length++)
      expect(readFragment(fragment.slice(0, length))).toBeNull();
    expect(readFragment(fragment.replace("0123", "123"))).toBeNull();
  },
);
