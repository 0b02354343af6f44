import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../platform/router.ts";
import { t } from "../words/t.ts";
import { IconButton } from "./icon.tsx";

interface ModalProps {
  label: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that holds the focus until Escape, Back or a click outside closes it. */
export function Modal({ label, onClose, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const forget = closeOnBack(() => element?.close());
    return () => {
      forget();
      element?.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      {children}
    </dialog>
  );
}

export function Dialog({ label, onClose, children }: ModalProps): JSX.Element {
  return (
    <Modal label={label} onClose={onClose}>
      <div class="card stack">
        <header class="row spread">
          <h2>{label}</h2>
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </Modal>
  );
}
