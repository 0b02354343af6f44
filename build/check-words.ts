// `npm run check:words`: reports the entries that each language lacks, and fails on those that are wrong or unused.
// `npm run check:words -- TAG` first brings that language's file in line with the source, or starts it.
import { writeFileSync } from "node:fs";
import { messageId } from "../shared/words.ts";
import { catalogueFile, catalogueTags, faultOf, readCatalogue } from "./catalogues.ts";
import { findMessages } from "./messages.ts";

const messages = findMessages();

function fail(fault: string): void {
  console.error(fault);
  process.exitCode = 1;
}

for (const tag of Intl.getCanonicalLocales(process.argv.slice(2))) {
  const before = catalogueTags().includes(tag) ? readCatalogue(tag) : {};
  const entries = Array.from(messages.keys(), (english) => [english, before[english] ?? ""]);
  writeFileSync(catalogueFile(tag), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

const byId = new Map<string, string>();
for (const [english, file] of messages) {
  const fault = faultOf(english, english);
  const twin = byId.get(messageId(english));
  if (fault) fail(`${file}: "${english}": ${fault}`);
  if (twin) fail(`${file}: "${english}" has the same id as "${twin}". Reword either.`);
  byId.set(messageId(english), english);
}

for (const tag of catalogueTags()) {
  const catalogue = readCatalogue(tag);
  const missing = [...messages].filter(([english]) => !catalogue[english]);
  console.log(`${tag}: ${messages.size - missing.length} of ${messages.size} entries`);
  for (const [english, file] of missing) console.log(`  missing: "${english}" (${file})`);
  for (const [english, text] of Object.entries(catalogue)) {
    const fault = messages.has(english) ? text && faultOf(english, text) : "the source has no such message";
    if (fault) fail(`${tag}: "${english}": ${fault}`);
  }
}
