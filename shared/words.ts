// Words for players are written in English, which is also the key to their translations. See docs/languages.md.

/** Marks English that is translated later, where it is shown. */
export const msg = <Text extends string>(text: Text): Text => text;

/** A short key for some English, so that a built translation need not repeat it. This is FNV-1a. */
export function messageId(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
