import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { msg } from "../../shared/words.ts";
import { t } from "../words/t.ts";
import { ShareButton } from "./share-button.tsx";

type Field = HTMLInputElement & HTMLTextAreaElement;

/**
 * Returns whether the copy worked. The clipboard API needs HTTPS, which a game on the LAN lacks, so there is a
 * fallback.
 */
async function copyFrom(field: Field): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface CopyFieldProps {
  /** A link, or a text, which may have several lines. */
  link: string;
  label: string;
  /** The button's `msg`, where more than a link is copied. */
  action?: string;
  /** What a Share button hands to another app, where the browser can. */
  shared?: ShareData;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A link to read, and a button that copies it. */
export function CopyField({
  link,
  label,
  action = msg("Copy link"),
  shared,
  children,
}: CopyFieldProps): JSX.Element {
  const [copyLabel, setCopyLabel] = useState(action);
  const field = useRef<Field>(null);
  const copy = async (button: HTMLElement): Promise<void> => {
    const copied = await copyFrom(field.current as Field);
    setCopyLabel(copied ? msg("Copied") : msg("Copy it by hand"));
    // Take the focus from the field, or the keys would not steer.
    if (copied) button.focus();
  };
  const lines = link.split("\n").length;
  const shown = {
    ref: field,
    readOnly: true,
    "aria-label": label,
    value: link,
    onFocus: () => field.current?.select(),
  };
  return (
    <>
      {lines > 1 ? <textarea {...shown} rows={lines} /> : <input {...shown} />}
      <div class="row">
        <button type="button" class="grow" aria-live="polite" onClick={(event) => copy(event.currentTarget)}>
          {t(copyLabel)}
        </button>
        {shared && <ShareButton data={shared} />}
        {children}
      </div>
    </>
  );
}
