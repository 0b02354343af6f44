// What the oldest browsers lack, according to MDN's data.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../../client/compatibility/oldest-browsers.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isNoLaterThan = (version: string, oldest: string): boolean =>
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** `prefixes` counts a form such as `-webkit-mask`, which the build adds to style sheets. */
function isEverywhere(feature, { prefixes = false } = {}): boolean {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
          added &&
          isNoLaterThan(added, oldest) &&
          !(removed && isNoLaterThan(removed, oldest)) &&
          !flags &&
          !alias &&
          (prefixes || !prefix),
      ),
  );
}

const featuresIn = (group): [string, { __compat }][] =>
  Object.entries<{ __compat }>(group).filter(([, feature]) => feature.__compat);

/** A class, a global or one of their members. A global has no `owner`. */
interface ScriptFeature {
  owner: string | null;
  name: string;
  /** Whether the data marks it as static, which it does only for the DOM. */
  isStatic?: boolean;
  isEverywhere: boolean;
}

export const scriptFeatures: ScriptFeature[] = [api, javascript.builtins]
  .flatMap(featuresIn)
  .flatMap(([owner, group]) => [
    { owner: null, name: owner, isEverywhere: isEverywhere(group) },
    ...featuresIn(group).map(([name, member]) => ({
      owner: owner === "Window" ? null : owner,
      name: name.replace(/_static$/, ""),
      isStatic: name.endsWith("_static"),
      isEverywhere: isEverywhere(member),
    })),
  ]);

const lackedIn = (group): string[] =>
  featuresIn(group).flatMap(([name, feature]) => (isEverywhere(feature, { prefixes: true }) ? [] : name));

/** How each style feature that one of the oldest browsers lacks is written, as a pattern, by a name for it. */
export const lackedStyles: [name: string, pattern: RegExp][] = [
  ...lackedIn(css.properties).map((name) => [name, `[{;]${name}:`]),
  ...featuresIn(css.properties).flatMap(([property, values]) =>
    isEverywhere(values, { prefixes: true })
      ? lackedIn(values).map((value) => [`${property}: ${value}`, `[{;]${property}:([^;}]* )?${value}[ ;}]`])
      : [],
  ),
  ...lackedIn(css.selectors).map((name) => [`:${name}`, `:${name}(?![\\w-])[^;{}]*\\{`]),
  ...lackedIn(css["at-rules"]).map((name) => [`@${name}`, `@${name}\\b`]),
  ...[css.types, css.types.color, css.types.image]
    .flatMap(lackedIn)
    .map((name) => [`${name}()`, `[:, (]${name}\\(`]),
  ...lackedIn(css.types.length).map((unit) => [`${unit} unit`, `\\d${unit}\\b`]),
  ["container units", "\\dcq(w|h|i|b|min|max)\\b"],
  ["range media queries", "@media[^{]*[<>]"],
  ["nesting", "[{;}]&"],
].map(([name, pattern]) => [name, new RegExp(pattern)]);
