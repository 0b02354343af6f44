// The owner's private labels for a classroom's pupils. Only the owner's page ever fills these in.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** By the pupil's name, which nobody else on the server has. */
export const labels = signal<ReadonlyMap<string, string>>(new Map());

/** A pupil's second tab has their name with a low number. */
export const pupilIn = (name: string): string => name.replace(/ [1-5]?\d$/, "");

export const labelOf = (name: string): string => labels.value.get(pupilIn(name)) ?? "";

/** Goes after a name. */
export function NameLabel({ name }: { name: string }): JSX.Element | null {
  const label = labelOf(name);
  return label ? (
    <bdi class="name-label" translate={false} title={label}>
      {label}
    </bdi>
  ) : null;
}
