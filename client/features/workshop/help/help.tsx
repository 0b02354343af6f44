import type { JSX } from "preact";
import type { Language } from "../../../../shared/features/workshop/program.ts";
import { rich, t } from "../../../words/t.ts";
import type { PanelProps } from "../state/workbench.ts";
import { GAME_FIELDS, HELPER_ENTRIES, SNAKE_FIELDS } from "../wording/reference.ts";
import "./help.css";

const writeCell = (language: Language, x: number | string, y: number | string): string =>
  language === "python" ? `(${x}, ${y})` : `[${x}, ${y}]`;

/** The board's top left corner, with a head and the four cells that it can move to. */
function Corner({ language }: { language: Language }): JSX.Element {
  const cells = ["", '"up"', "", '"left"', "head", '"right"', "", '"down"', ""];
  return (
    <div class="help-corner" aria-hidden="true">
      {cells.map((cell, index) => (
        <code key={index} class={cell === "head" ? "head" : undefined}>
          {writeCell(language, index % 3, Math.floor(index / 3))}
          <b>{cell !== "head" && cell}</b>
        </code>
      ))}
    </div>
  );
}

function Fields({ of, fields }: { of: string; fields: Record<string, string> }): JSX.Element {
  return (
    <dl>
      {Object.entries(fields).map(([name, about]) => (
        <div key={name}>
          <dt>
            <code>{`${of}.${name}`}</code>
          </dt>
          <dd>{t(about)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ workbench }: PanelProps): JSX.Element {
  const language = workbench.language.value;
  return (
    <div class="workshop-help stack">
      <p>
        {rich("Before each step of your snake, the game calls {move}. It must return the way to go.", {
          move: <code>move(game)</code>,
        })}
      </p>
      <Corner language={language} />
      <p>
        {rich(
          "A cell is {cell}. The top left one is {corner}: x grows to the right, and y grows downwards.",
          {
            cell: <code>{writeCell(language, "x", "y")}</code>,
            corner: <code>{writeCell(language, 0, 0)}</code>,
          },
        )}
      </p>
      <p>
        {rich("Use {print} to see a value. It shows under the board, move by move.", {
          print: <code>print(…)</code>,
        })}
      </p>
      {language === "javascript" && (
        <p>
          {rich("To see whether two cells are the same, use {test}.", {
            test: <code>game.distance(a, b) === 0</code>,
          })}
        </p>
      )}
      <h2>{t("Helpers")}</h2>
      <dl>
        {Object.entries(HELPER_ENTRIES).map(([name, { parameters, about, example }]) => (
          <div key={name}>
            <dt>
              <code>{`game.${name}(${parameters})`}</code>
            </dt>
            <dd>
              {t(about)}
              <pre>
                <code>{example[language]}</code>
              </pre>
            </dd>
          </div>
        ))}
      </dl>
      <h2>{t("What the game tells you")}</h2>
      <Fields of="game" fields={GAME_FIELDS} />
      <h2>{t("What each snake has")}</h2>
      <Fields of="game.you" fields={SNAKE_FIELDS} />
    </div>
  );
}
