// How the editor behaves: its keys, its languages, and what it does with what is typed and pasted.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { MAX_SOURCE_LENGTH, type Program } from "../../../../shared/features/workshop/program.ts";
import { t } from "../../../words/t.ts";
import { completeGame } from "./completion.ts";
import { theme } from "./theme.ts";
import { INDENTS, straightenQuotes, tidyPasted } from "./tidy.ts";

const GRAMMARS = { python, javascript };

const typePlainQuotes = EditorView.inputHandler.of((view, _from, _to, text) => {
  const quote = straightenQuotes(text);
  if (text.length !== 1 || quote === text || view.composing) return false;
  const { state } = view;
  view.dispatch(
    insertBracket(state, quote) ?? state.update(state.replaceSelection(quote), { userEvent: "input.type" }),
  );
  return true;
});

export interface EditorListener {
  onEdit(source: string): void;
  /** A change was refused, because the program would have been too long. */
  onTooLong(): void;
}

function reportTo({ onEdit, onTooLong }: EditorListener): Extension {
  return [
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    EditorState.transactionFilter.of((change) => {
      if (change.newDoc.length <= Math.max(MAX_SOURCE_LENGTH, change.startState.doc.length)) return change;
      onTooLong();
      return [];
    }),
  ];
}

export function createEditorState({ language, source }: Program, listener: EditorListener): EditorState {
  return EditorState.create({
    doc: source,
    extensions: [
      GRAMMARS[language](),
      indentUnit.of(INDENTS[language]),
      indentOnInput(),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      bracketMatching(),
      history(),
      typePlainQuotes,
      closeBrackets(),
      autocompletion({ override: [completeGame], icons: false }),
      // After Escape, CodeMirror leaves the next Tab to the browser.
      keymap.of([
        { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.clipboardInputFilter.of((text) => tidyPasted(text, language)),
      EditorView.contentAttributes.of(() => ({ "aria-label": t("Program"), tabindex: "0" })),
      EditorState.phrases.of({ Completions: t("Suggestions") }),
      theme,
      reportTo(listener),
    ],
  });
}
