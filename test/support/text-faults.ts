// Finds text that is not translated or is clipped. Both functions run in the page.

/** Run it before the page's own scripts. */
export function watchWords() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.paintedTexts = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.paintedTexts.add(text);
    fillText.call(this, text, ...rest);
  };

  // The browser has no dates or lists in the pseudo-language, and would give English. Greek has no plain letters.
  const inGreek = ([tag, ...rest]) => [tag === "en-XA" ? "el" : tag, ...rest];
  for (const name of ["DateTimeFormat", "ListFormat", "RelativeTimeFormat"])
    Intl[name] = new Proxy(Intl[name], { construct: (Format, args) => new Format(...inGreek(args)) });
  for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"])
    Date.prototype[name] = new Proxy(Date.prototype[name], {
      apply: (format, date, args) => format.apply(date, inGreek(args)),
    });
}

/**
 * Every text that can be seen or heard, and a line about each that is clipped, has a broken word or has a loose number.
 * Only `longName` may be cut short.
 */
export async function readPage(longName) {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  const SLACK_PX = 1.5;
  const texts = [document.title, ...window.paintedTexts];
  const [clipped, broken, loose] = [[], [], []];
  const root = document.documentElement;
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen");
  const isWider = (line, box) => line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
  const isTaller = (line, box) => line.top < box.top - SLACK_PX || line.bottom > box.bottom + SLACK_PX;

  /** What a line of text sticks out of, if anything. What can be scrolled to is not clipped. */
  function cutterOf({ left, right, top, bottom, height }, parent) {
    // A font leaves room above and below its letters.
    const line = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
    let [inFlow, isFixed] = [true, false];
    for (let element = parent; element !== document.body && !isFixed; element = element.parentElement) {
      const { display, position, overflowX, overflowY } = getComputedStyle(element);
      if (display === "inline" || display === "contents") continue;
      const box = element.getBoundingClientRect();
      if (overflowY === "auto") Object.assign(line, { top: box.top, bottom: box.bottom });
      // A region that is meant to scroll sideways takes the focus, so that a keyboard can scroll it.
      if (overflowX === "auto" && element.tabIndex === 0)
        Object.assign(line, { left: box.left, right: box.right });
      if ((inFlow || overflowX !== "visible") && (isWider(line, box) || isTaller(line, box)))
        return nameOf(element);
      inFlow &&= position !== "absolute";
      isFixed = position === "fixed";
    }
    const screen = { left: 0, right: root.clientWidth, top: 0, bottom: root.clientHeight };
    return isWider(line, screen) || (isFixed && isTaller(line, screen)) ? "the screen" : null;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || parent.closest("script, noscript, [hidden], option[lang]")) continue;
    if (!parent.closest("kbd, code")) texts.push(data);
    if (!isSeen(parent.closest("select") ?? parent) || data === longName) continue;
    if (/\d \p{Script=Latin}/u.test(data) && !parent.closest("kbd, code"))
      loose.push(`"${data}" in ${nameOf(parent)} may wrap between a number and its unit`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const cutter = Array.from(range.getClientRects(), (line) => cutterOf(line, parent)).find(Boolean);
    if (cutter) clipped.push(`"${data}" in ${nameOf(parent)} sticks out of ${cutter}`);
    for (const { 0: word, index } of data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2) && word !== longName)
        broken.push(`"${word}" in ${nameOf(parent)} is broken across lines`);
    }
  }

  // A label may name the key cap that its element shows.
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name).replace(element.querySelector("kbd")?.textContent ?? "", ""));

  const ARROW_PX = 16;
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...document.querySelectorAll("select, [placeholder]")].filter(isSeen)) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const taken = parseFloat(paddingLeft) + parseFloat(paddingRight) + (field.options ? ARROW_PX : 0);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (ruler.measureText(text).width > field.clientWidth - taken + SLACK_PX)
      clipped.push(`"${text}" sticks out of ${nameOf(field)}`);
  }

  if (root.scrollWidth > root.clientWidth) clipped.push("the page scrolls sideways");
  return { texts, clipped, broken, loose };
}
