/** How long the file's URL stays valid: long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
