import type { JSX } from "preact";

type RowButtonProps = { label: string; onClick(): void } & ({ name: string } | { spoken: string });

/**
 * A button in a row of a list. Screen readers also hear what it acts on: all of `spoken`, or, on an English page, the
 * label and then `name`.
 */
export function RowButton({ label, onClick, ...about }: RowButtonProps): JSX.Element {
  const spoken = "spoken" in about ? about.spoken : `${label} ${about.name}`;
  return (
    <button type="button" class="small" aria-label={spoken} onClick={onClick}>
      {label}
    </button>
  );
}
