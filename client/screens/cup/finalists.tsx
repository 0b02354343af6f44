import { Fragment, type JSX } from "preact";
import { rowsOf } from "../../room/cup-progress.ts";
import { Portrait } from "../parts/swatch.tsx";
import type { CupProps } from "./cup-props.ts";

/** The two snakes of the final, face to face. */
export function Finalists({ cup }: CupProps): JSX.Element {
  return (
    <div class="finalists">
      {rowsOf(cup, cup.finalists).map((row, index) => (
        <Fragment key={row.id}>
          {index > 0 && <b>vs</b>}
          <p>
            <Portrait of={row} />
            <bdi class="name">{row.name}</bdi>
          </p>
        </Fragment>
      ))}
    </div>
  );
}
