import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/t.ts";
import { Dialog } from "./dialog.tsx";
import { IconButton, type IconName } from "./icon.tsx";

interface ConfirmButtonProps {
  label: string;
  /** Shown in place of the label, where space is short. */
  icon?: IconName;
  /** The label as a question, over the dialog. */
  heading: string;
  question: string;
  /** The label of the button that confirms. */
  answer: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({
  label,
  icon,
  heading,
  question,
  answer,
  onConfirm,
}: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      {icon ? (
        <IconButton class="small" icon={icon} label={label} onClick={() => setAsking(true)} />
      ) : (
        <button type="button" onClick={() => setAsking(true)}>
          {label}
        </button>
      )}
      {asking && (
        <Dialog label={heading} onClose={close}>
          <p>{question}</p>
          <div class="tiles">
            <button type="button" class="primary" autofocus onClick={close}>
              {t("Cancel")}
            </button>
            <button type="button" onClick={confirm}>
              {answer}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

type RowButtonProps = { label: string; onClick(): void } & ({ name: string } | { spoken: string });

/**
 * A button in a row of a list. Screen readers also hear what it acts on: all of `spoken`, or, on an English page, the
 * label and then `name`.
 */
export function RowButton({ label, onClick, ...about }: RowButtonProps): JSX.Element {
  const spoken = "spoken" in about ? about.spoken : `${label} ${about.name}`;
  return (
    <button type="button" class="small" aria-label={spoken} onClick={onClick}>
      {label}
    </button>
  );
}

export function FileButton({
  children,
  onFile,
}: {
  children: string;
  onFile(file: File): void;
}): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // An input that still held the file would not report the same file being picked again.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <label class="file-button">
      {children}
      <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
