import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";

interface ConfirmButtonProps {
  label: string;
  question: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ label, question, onConfirm }: ConfirmButtonProps): JSX.Element {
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
        <Dialog label={`${label}?`} onClose={close}>
          <p>{question}</p>
          <div class="tiles">
            <button type="button" class="primary" autofocus onClick={close}>
              Cancel
            </button>
            <button type="button" onClick={confirm}>
              Yes, {label.toLowerCase()}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
