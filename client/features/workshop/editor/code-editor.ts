// Keeps a CodeMirror view in step with the workbench.
import { indentLess, indentMore, isolateHistory, redo, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect, signal, untracked } from "@preact/signals";
import type { Fault, Language, Program } from "../../../../shared/features/workshop/program.ts";
import type { Workbench } from "../state/workbench.ts";
import { describeFault, lineOf } from "../wording/fault-words.ts";
import { createEditorState } from "./editor-state.ts";

const COMMANDS = { undo, redo, indentLess, indentMore };

export class CodeEditor {
  /** Whether the last change was refused for its length. */
  readonly isTooLong = signal(false);
  readonly #workbench: Workbench;
  readonly #view: EditorView;
  /** What was last left in each language, so that switching back keeps its cursor and what can be undone. */
  readonly #left = new Map<Language, EditorState>();
  readonly #stops: (() => void)[];

  constructor(host: HTMLElement, workbench: Workbench) {
    this.#workbench = workbench;
    // The page's policy forbids style elements. In a shadow root, CodeMirror uses adopted style sheets instead.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
    let opened: string | undefined;
    let language: Language | undefined;
    this.#stops = [
      effect(() => {
        const program = workbench.program.value;
        // A copy of the open program goes on with its cursor.
        const isCopy = () =>
          language === program.language && program.source === this.#view.state.doc.toString();
        const isSame = opened === program.id || isCopy();
        if (language && !isSame) this.#left.set(language, this.#view.state);
        [opened, language] = [program.id, program.language];
        untracked(() => (isSame ? this.#follow(program.source) : this.#open(program)));
      }),
      effect(() => this.#mark(workbench.fault.value)),
    ];
  }

  command(name: keyof typeof COMMANDS): void {
    COMMANDS[name](this.#view);
    this.#view.focus();
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#view.destroy();
  }

  #open(program: Program): void {
    const left = this.#left.get(program.language);
    const listener = {
      onEdit: (source: string) => {
        this.isTooLong.value = false;
        if (source !== this.#workbench.program.peek().source) this.#workbench.edit(source);
      },
      onTooLong: () => {
        this.isTooLong.value = true;
      },
    };
    this.isTooLong.value = false;
    this.#view.setState(
      left?.doc.toString() === program.source ? left : createEditorState(program, listener),
    );
    this.#mark(this.#workbench.fault.peek());
  }

  /** A change from outside the editor can be undone like any other. */
  #follow(source: string): void {
    const { doc } = this.#view.state;
    if (source === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: source };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full"), filter: false });
  }

  #mark(fault: Fault | null): void {
    const { state } = this.#view;
    const number = fault && lineOf(fault);
    if (!number) {
      this.#view.dispatch(setDiagnostics(state, []));
      return;
    }
    const { from, to, text } = state.doc.line(Math.min(number, state.doc.lines));
    const start = to - text.trimStart().length;
    this.#view.dispatch(
      setDiagnostics(state, [{ from: start, to, severity: "error", message: describeFault(fault) }]),
      { effects: EditorView.scrollIntoView(from, { y: "center" }) },
    );
  }
}
