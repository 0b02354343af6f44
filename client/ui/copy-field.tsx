import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { msg } from "../../shared/words.ts";
import { t } from "../words/t.ts";

/**
 * Returns whether the copy worked. The clipboard API needs HTTPS, which a game on the LAN lacks, so there is a
 * fallback.
 */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface CopyFieldProps {
  link: string;
  label: string;
  /** The button's `msg`, where more than a link is copied. */
  action?: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A link to read, and a button that copies it. */
export function CopyField({ link, label, action = msg("Copy link"), children }: CopyFieldProps): JSX.Element {
  const [copyLabel, setCopyLabel] = useState(action);
  const field = useRef<HTMLInputElement>(null);
  const copy = async (button: HTMLElement): Promise<void> => {
    const copied = await copyFrom(field.current as HTMLInputElement);
    setCopyLabel(copied ? msg("Copied") : msg("Copy it by hand"));
    // Take the focus from the field, or the keys would not steer.
    if (copied) button.focus();
  };
  return (
    <>
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <button type="button" class="grow" aria-live="polite" onClick={(event) => copy(event.currentTarget)}>
          {t(copyLabel)}
        </button>
        {children}
      </div>
    </>
  );
}
