// What a program answered, printed and was given at the tick on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Language } from "../../../../shared/features/workshop/program.ts";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import { OPPOSITE } from "../../../../shared/rules/geometry.ts";
import { msg } from "../../../../shared/words.ts";
import { t } from "../../../words/t.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import { describeFault } from "../wording/fault-words.ts";
import type { Inquest } from "./inquest.ts";
import { listGame } from "./notation.ts";
import { TickLine, tickName } from "./tick-line.tsx";

interface InspectorProps {
  player: ReplayPlayer;
  inquest: Inquest;
  language: Language;
  tick: number;
}

function describeAnswer(inquest: Inquest, tick: number, answer: Answer | undefined): string {
  if (answer?.fault) return describeFault(answer.fault);
  if (!answer?.move) return t("The program was not asked for a move.");
  const move = `"${answer.move}"`;
  const own = inquest.snapshotAt(tick).snakes.find(({ id }) => id === idOfSide(inquest.side));
  return own?.lastMove === OPPOSITE[answer.move]
    ? t("It answered {move}, but a snake cannot turn back, so it went straight on.", { move })
    : t("It answered {move}.", { move });
}

/** It keeps the line of the tick on the board in sight. Only that line is a stop for the Tab key. */
function Printed({ player, inquest, tick }: InspectorProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const line = ([at, { printed }]: [number, Answer], isNearest: boolean): JSX.Element => (
    <TickLine
      key={at}
      player={player}
      tick={at}
      class={isNearest && at === tick ? "now" : ""}
      tabIndex={isNearest ? 0 : -1}
    >
      {printed.replace(/\n$/, "")}
    </TickLine>
  );
  const entries = useMemo(() => [...inquest.answers].filter(([, { printed }]) => printed), [inquest]);
  // Lines that are made only once are not drawn again with each tick.
  const lines = useMemo(() => entries.map((entry) => line(entry, false)), [entries, tickName(1)]);
  const nearest = Math.max(
    0,
    entries.findLastIndex(([at]) => at <= tick),
  );
  useLayoutEffect(() => {
    const [box, shown] = [log.current, log.current?.children[nearest] as HTMLElement | undefined];
    if (!box || !shown) return;
    const lowest = shown.offsetTop + shown.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(shown.offsetTop, Math.max(lowest, box.scrollTop));
  }, [nearest, entries]);
  return (
    <div ref={log} class="inspector-sheet printed" translate={false}>
      {entries.map((entry, index) => (index === nearest ? line(entry, true) : lines[index]))}
      {entries.length === 0 && <p class="quiet">{t("It printed nothing.")}</p>}
    </div>
  );
}

function Given({ inquest, language, tick }: InspectorProps): JSX.Element {
  const position = inquest.positionAt(tick);
  return (
    <section
      class="inspector-sheet given"
      aria-label={t("What it was given")}
      translate={false}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onKeyDown={(event) => /Up|Down/.test(event.key) && event.stopPropagation()}
    >
      {position &&
        listGame(position.game, language).map(([path, value]) => (
          <code key={path}>
            <span class="quiet">{path} =</span> {value}
          </code>
        ))}
    </section>
  );
}

const SHEETS = [
  { label: msg("What it was given"), Sheet: Given },
  { label: msg("What it printed"), Sheet: Printed },
];

export function Inspector(props: InspectorProps): JSX.Element {
  const { inquest } = props;
  const tick = inquest.askedTickAt(props.tick) ?? props.tick;
  const started = inquest.answers.get(0);
  const answer = started?.fault ? started : inquest.answers.get(tick);
  const hasPrinted = useMemo(() => [...inquest.answers.values()].some(({ printed }) => printed), [inquest]);
  const [Shown, setShown] = useState(() => Given);
  // Whoever adds a `print` wants to see it.
  useLayoutEffect(() => setShown(() => (hasPrinted ? Printed : Given)), [hasPrinted]);
  return (
    <>
      {started && (
        <p class="inspector-answer">
          <b>{tickName(tick)}</b> <span>{describeAnswer(inquest, tick, answer)}</span>
        </p>
      )}
      <div class="inspector-tabs">
        {SHEETS.map(({ label, Sheet }) => (
          <button
            key={label}
            type="button"
            aria-pressed={Sheet === Shown}
            onClick={() => setShown(() => Sheet)}
          >
            {t(label)}
          </button>
        ))}
      </div>
      <Shown {...props} tick={tick} />
    </>
  );
}
