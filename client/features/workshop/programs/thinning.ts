import { KEPT_LIMITS, type Version } from "../../../../shared/features/workshop/kept.ts";

/** The latest versions are never thinned. */
const RECENT = 10;

/** The unnamed versions that are too many, of a list with the latest first. The older they are, the further apart they stay. */
export function surplusVersions(versions: readonly Version[]): Version[] {
  const kept = versions.filter(({ name }) => name === "");
  const surplus: Version[] = [];
  const numberAt = (index: number): number => (kept[index] as Version).number;
  /** The gap that a version would leave, for its age. */
  const gapAt = (index: number): number =>
    (numberAt(index - 1) - numberAt(index + 1)) / (numberAt(0) - numberAt(index) + 1);
  while (kept.length > KEPT_LIMITS.unnamedVersions) {
    let least = RECENT;
    for (let index = RECENT; index < kept.length - 1; index++) if (gapAt(index) < gapAt(least)) least = index;
    surplus.push(...kept.splice(least, 1));
  }
  return surplus;
}
