import type { Version } from "../../../../shared/features/workshop/kept.ts";
import { labelled, t } from "../../../words/t.ts";
import type { NamedProgram } from "./library.ts";

export const versionNumber = ({ number }: Version): string => t("Version {number}", { number });

export const versionName = (version: Version): string =>
  version.name ? labelled(versionNumber(version), version.name) : versionNumber(version);

const rivals = new WeakMap<Version, NamedProgram>();

/** A version as a program to play against. It is always the same object, so that a list can show which is picked. */
export function rivalOf(version: Version): NamedProgram {
  const { language, source } = version;
  const rival = rivals.get(version) ?? { name: version.name || versionNumber(version), language, source };
  rivals.set(version, rival);
  return rival;
}
