import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/t.ts";
import { Dialog } from "./dialog.tsx";

interface ConfirmButtonProps {
  label: string;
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
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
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
