// Hands the player a file that the page has made or fetched.
import { type JSX, render } from "preact";
import { languageTag, t } from "../words/t.ts";
import { CopyField } from "./copy-field.tsx";
import { Dialog } from "./dialog.tsx";
import { ShareButton } from "./share-button.tsx";

/** How long the file's URL stays valid: long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/** Android's WebView, the one of iOS, which does not say "Safari", and the apps that add their own name. */
const IN_APP =
  /; wv\)|\((iPhone|iPad)(?!.*Safari)|FBA[NV]|Instagram|\bLine\/|MicroMessenger|KAKAOTALK|Snapchat|Telegram/;

/** A browser inside another app drops a download without a word, so it can only be known by its name. */
const dropsDownloads = (): boolean => IN_APP.test(navigator.userAgent) || "TelegramWebviewProxy" in window;

/** The page's content policy lets a picture come from a `data:` URL, and a long press can save one. */
export const dataUrlOf = (file: File): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });

async function contentsOf(file: File): Promise<JSX.Element> {
  if (file.type.startsWith("image/"))
    return (
      <>
        <p>{t("Press and hold the picture to save it.")}</p>
        <img style={{ width: "100%" }} src={await dataUrlOf(file)} alt={file.name} />
      </>
    );
  if (/^text\/|json/.test(file.type))
    return (
      <>
        <p>{t("This app cannot save files. Copy the text instead.")}</p>
        <textarea
          style={{ font: "1rem monospace" }}
          readOnly
          rows={8}
          wrap="off"
          aria-label={file.name}
          value={await file.text()}
          onFocus={(event) => event.currentTarget.select()}
        />
      </>
    );
  return (
    <>
      <p>{t("This app cannot save files. Open this link in your browser, and save it there.")}</p>
      <CopyField link={location.href} label={file.name} />
    </>
  );
}

async function show(file: File): Promise<void> {
  const contents = await contentsOf(file);
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(
    <Dialog label={t("Save as a file")} onClose={close}>
      {contents}
      <ShareButton class="primary" data={{ files: [file] }} />
    </Dialog>,
    holder,
  );
}

/** Downloads the file. Where nothing would come of that, it is shown instead, with a button to share it. */
export function saveFile(contents: Blob, name: string): void {
  if (dropsDownloads()) {
    void show(new File([contents], name, { type: contents.type }));
    return;
  }
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Buttons, to stand in a row, that share a finished file where the browser can, and save it. `label` is the second's. */
export function ShareOrSave({ file, label }: { file: File; label: string }): JSX.Element {
  const save = (): void => saveFile(file, file.name);
  return (
    <>
      <ShareButton class="primary" data={{ files: [file] }} onRefused={save} />
      <button type="button" onClick={save}>
        {label}
      </button>
    </>
  );
}

export const pngOf = (canvas: HTMLCanvasElement, name: string): Promise<File> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob
        ? resolve(new File([blob], name, { type: blob.type }))
        : reject(new Error(t("The picture could not be made."))),
    ),
  );

/** A spreadsheet expects semicolons in a language that does not group thousands with commas: the page's, or the browser's. */
export function csvQuery(): string {
  const takesCommas = [languageTag(), undefined].every((tag) => (1e6).toLocaleString(tag).includes(","));
  return takesCommas ? "" : "?separator=semicolon";
}
