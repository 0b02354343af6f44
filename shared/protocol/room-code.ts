/** It has no vowels, so codes spell no words. Of letters that sound alike (B, C, D, G, P, T, V) it has only one. */
export const CODE_ALPHABET = "0123456789CFHKMQRWXY";
export const CODE_LENGTH = 6;

const LOOKALIKES: Record<string, string> = { O: "0", I: "1", L: "1", Z: "2", S: "5", B: "8" };
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Any code in this alphabet as it was meant, whatever the case, the spacing and the letters that look like digits. */
export function tidyCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/./g, (character) => LOOKALIKES[character] ?? character);
}

/** The code in whatever a person typed or pasted, a whole link included; `null` if there is none. */
export function readRoomCode(typed: string): string | null {
  const fromLink = /\/r\/([\w-]+)/i.exec(typed)?.[1];
  const code = tidyCode(fromLink ?? typed);
  return CODE.test(code) ? code : null;
}
