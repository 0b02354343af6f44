/**
 * Control characters start escape sequences, and direction marks rearrange a row. Joiners are kept, since they
 * only build emoji.
 */
const UNPRINTABLE = /(?!\p{Join_C})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** All text passes through here on its way to a terminal, because a server need not be trusted. */
export const stripControls = (text: string): string => text.replace(UNPRINTABLE, "");
