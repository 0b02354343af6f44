// Importing this file makes any uncaught error in the page's own code show a notice. The notice is in index.html,
// so it needs nothing that may have failed.

/** Where the page's scripts come from. Those of an extension, or that a browser injects, come from elsewhere. */
const OWN_SCRIPTS = import.meta.url.replace(/[^/]*$/, "");

/** The notice offers to reload, which is also the only way to fetch a script again that has failed to load. */
export const showFailure = (): void => document.getElementById("failure")?.removeAttribute("hidden");

function showIfOwn(source: unknown): void {
  if (String(source).includes(OWN_SCRIPTS)) showFailure();
}

// A ResizeObserver's harmless notice names no script.
addEventListener("error", ({ filename }) => showIfOwn(filename));
addEventListener("unhandledrejection", ({ reason }) => showIfOwn(reason?.stack));

document.getElementById("reload")?.addEventListener("click", () => location.reload());
for (const button of document.querySelectorAll(".page-notice .dismiss")) {
  button.addEventListener("click", () => button.parentElement?.remove());
}
