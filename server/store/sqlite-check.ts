// A program that reads every page of the SQLite file in its argument, and prints what is wrong with it, if anything.
import { constants, setPriority } from "node:os";
import { causeOf } from "./location.ts";
import { inspect } from "./sqlite-file.ts";

// The games come first.
setPriority(constants.priority.PRIORITY_LOW);
try {
  inspect(process.argv[2] as string, true);
} catch (error) {
  process.stdout.write(causeOf(error));
}
