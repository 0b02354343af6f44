// What a program answered, printed and was given at the tick on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Language } from "../../../../shared/features/workshop/program.ts";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import { OPPOSITE } from "../../../../shared/rules/geometry.ts";
import { t } from "../../../words/t.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import { describeFault } from "../fault-words.ts";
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
function Printed({ player, inquest, tick }: InspectorProps): JSX.Element | null {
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
  }, [nearest]);
  if (entries.length === 0) return null;
  return (
    <details open>
      <summary>{t("What it printed")}</summary>
      <div ref={log} class="printed" translate={false}>
        {entries.map((entry, index) => (index === nearest ? line(entry, true) : lines[index]))}
      </div>
    </details>
  );
}

function Given({ inquest, language, tick }: InspectorProps): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  const position = isOpen && inquest.positionAt(tick);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("What it was given")}</summary>
      <ul class="given" translate={false}>
        {position &&
          listGame(position.game, language).map(([path, value]) => (
            <li key={path}>
              <code>
                <span class="quiet">{path} =</span> {value}
              </code>
            </li>
          ))}
      </ul>
    </details>
  );
}

export function Inspector(props: InspectorProps): JSX.Element {
  const { inquest } = props;
  const tick = inquest.askedTickAt(props.tick) ?? props.tick;
  const started = inquest.answers.get(0);
  const answer = started?.fault ? started : inquest.answers.get(tick);
  return (
    <div class="inspector">
      {started && (
        <p class="inspector-answer">
          <b>{tickName(tick)}</b> <span>{describeAnswer(inquest, tick, answer)}</span>
        </p>
      )}
      <Printed {...props} tick={tick} />
      <Given {...props} tick={tick} />
    </div>
  );
}
