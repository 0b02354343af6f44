import type { JSX } from "preact";
import type { EditorProps } from "../../editor/editor.tsx";
import { useLoaded } from "./hooks.ts";

const loadEditor = (): Promise<typeof import("../../editor/editor.tsx")> => import("../../editor/editor.tsx");

/** Most visits never open the editor, so it is not part of the first load. */
export function LazyEditor(props: EditorProps): JSX.Element | null {
  const { value, error } = useLoaded(loadEditor);
  if (error)
    return (
      <p class="card problem" role="alert">
        The editor could not be loaded. Reload the page and try again.
      </p>
    );
  return value ? <value.Editor {...props} /> : null;
}
