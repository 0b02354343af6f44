import type { JSX } from "preact";
import { t } from "../../../words/t.ts";
import "./listing.css";

/** A program's text, with its lines numbered. */
export function Listing({ source }: { source: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: long code scrolls, and so must take the keyboard
    <section class="tournament-source" aria-label={t("Program")} tabIndex={0} translate={false}>
      <pre>
        {source.split("\n").map((line, index) => (
          <code key={index}>{`${line}\n`}</code>
        ))}
      </pre>
    </section>
  );
}
