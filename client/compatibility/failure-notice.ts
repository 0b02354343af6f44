// Importing this file makes any uncaught error in the page's own code show a notice. The notice is in index.html,
// so it needs nothing that may have failed.

/** Where the page's scripts come from. Those of an extension, or that a browser injects, come from elsewhere. */
const OWN_SCRIPTS = import.meta.url.replace(/[^/]*$/, "");

function showIfOwn(source: unknown): void {
  if (String(source).includes(OWN_SCRIPTS)) document.getElementById("failure")?.removeAttribute("hidden");
}

// A ResizeObserver's harmless notice names no script.
addEventListener("error", ({ filename }) => showIfOwn(filename));
addEventListener("unhandledrejection", ({ reason }) => showIfOwn(reason?.stack));

document.getElementById("reload")?.addEventListener("click", () => location.reload());
for (const button of document.querySelectorAll(".page-notice .dismiss")) {
  button.addEventListener("click", () => button.parentElement?.remove());
}
