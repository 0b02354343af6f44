// Where this page is served from. The server names its base path in the page's <base>.

/** The site's address, base path included, with no trailing slash. */
export const siteRoot = document.baseURI.replace(/\/$/, "");

/** The address of one of the site's own paths, such as `/editor`. */
export const siteUrl = (path: string): string => siteRoot + path;

/** The page's path without the base path. */
export const currentPath = (): string => (location.origin + location.pathname).slice(siteRoot.length) || "/";

export const isLocalOnly = (url: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);
