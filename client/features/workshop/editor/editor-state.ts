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
import {
  type Language,
  MAX_SOURCE_LENGTH,
  type Program,
} from "../../../../shared/features/workshop/program.ts";
import { t } from "../../../words/t.ts";
import { completeGame } from "./completion.ts";
import { theme } from "./theme.ts";
import { INDENTS, straightenQuotes, tidyPasted } from "./tidy.ts";

const GRAMMARS = { python, javascript };

function type(view: EditorView, text: string): true {
  const { state } = view;
  const typed = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(insertBracket(state, text) ?? state.update(state.replaceSelection(text), typed));
  return true;
}

const typePlainQuotes = EditorView.inputHandler.of((view, _from, _to, text) => {
  const quote = straightenQuotes(text);
  return text.length === 1 && quote !== text && !view.composing && type(view, quote);
});

const takeInsertedText = (language: Language): Extension =>
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      if (inputType !== "insertText" || !data) return false;
      // A phone's keyboard pastes by inserting text.
      if (data.length > 1 && data.includes("\n")) return type(view, tidyPasted(data, language));
      // Left to itself, Chrome keeps the selection's colour in a style attribute, which the page's policy forbids.
      return !view.state.selection.main.empty && type(view, straightenQuotes(data));
    },
  });

const LEAVE_WITHIN_MS = 60_000;

/** After Escape, Tab moves the focus instead of indenting, even if that Escape also closed the suggestions. */
const leaveAfterEscape = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === "Escape") view.setTabFocusMode(LEAVE_WITHIN_MS);
  },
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
      takeInsertedText(language),
      closeBrackets(),
      autocompletion({ override: [completeGame], icons: false }),
      leaveAfterEscape,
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
