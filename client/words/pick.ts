/** English with longer, accented words, which shows up text that is clipped or not translated. */
export const PSEUDO_TAG = "en-XA";

/** Such as "zh Hans" for "zh-CN". Two tags with the same one can read each other's text. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/** The best of the `offered` tags for the first of the `wanted` ones that has any. */
export function pickLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted
    .map((tag) => (offered.includes(tag) ? tag : offered.find((each) => writingOf(each) === writingOf(tag))))
    .find(Boolean);
}
