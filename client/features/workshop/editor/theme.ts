// The editor's look. Its colours come from editor.css, because custom properties reach into a shadow root.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--accent-text)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: "var(--code-name)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--code-name)", fontWeight: "700" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "0.5rem 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--page)", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "4ch", paddingRight: "0.5em" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "var(--code-line)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--line)" },
  ".cm-specialChar": { color: "var(--danger)" },
  ".cm-content .cm-line:has(.cm-lintRange, .cm-lintPoint)": {
    background: "var(--code-fault)",
    boxShadow: "inset 3px 0 var(--danger)",
  },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    textDecorationLine: "underline",
    textDecorationStyle: "wavy",
    textDecorationColor: "var(--danger)",
    textUnderlineOffset: "0.25em",
  },
  ".cm-tooltip": {
    border: "2px solid var(--line)",
    borderRadius: "calc(var(--radius) / 2)",
    background: "var(--card)",
    color: "var(--text)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "14em", fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.2em 0.6em" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  ".cm-tooltip.cm-completionInfo": { maxWidth: "16rem !important" },
  // With no room beside the list, the help goes under it.
  ".cm-completionInfo.cm-completionInfo-left-narrow, .cm-completionInfo.cm-completionInfo-right-narrow": {
    inset: "100% -2px auto !important",
    width: "auto",
  },
  ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal" },
  ".cm-completionInfo, .cm-diagnostic": { fontFamily: "var(--font)" },
});

export const theme: Extension = [frame, syntaxHighlighting(highlighting)];
