/** Keeps each number on one line with the word after it. Chinese and Japanese have no space there, but may still break. */
export const joinUnits = (text: string): string =>
  text.replace(/(\d) (?=[\p{L}%])/gu, "$1\u00a0").replace(/\d(?=[\p{sc=Han}\p{sc=Katakana}])/gu, "$&\u2060");

/** Undoes `joinUnits`, for text that leaves the page. */
export const plainText = (text: string): string => text.replaceAll("\u00a0", " ").replaceAll("\u2060", "");
