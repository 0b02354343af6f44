import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";

/** Something that the admin can do, once they have confirmed it. */
export interface Action {
  title: string;
  /** An explanation, and any fields. */
  form: ComponentChildren;
  button: string;
  /** Returns a sentence about what was done. */
  run(fields: FormData): Promise<string>;
}

export interface Asking {
  ask(action: Action): void;
}

interface ActionFormProps {
  action: Omit<Action, "title">;
  onDone?(summary: string): void;
}

/** If the action fails, the form stays as it was filled in, and shows the reason. */
export function ActionForm({ action, onDone }: ActionFormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) return;
        setBusy(true);
        action
          .run(new FormData(event.currentTarget))
          .then(onDone, (error: Error) => setProblem(error.message))
          .finally(() => setBusy(false));
      }}
    >
      {action.form}
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="primary" aria-busy={busy}>
        {action.button}
      </button>
    </form>
  );
}

export function ActionDialog({
  onClose,
  ...props
}: ActionFormProps & { action: Action; onClose(): void }): JSX.Element {
  return (
    <Dialog label={props.action.title} onClose={onClose}>
      <ActionForm {...props} />
    </Dialog>
  );
}
