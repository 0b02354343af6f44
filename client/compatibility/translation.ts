// To translate a page, Chrome swaps its text nodes for <font> elements. Preact goes on editing the nodes that it
// made, so the page would freeze. Here those nodes are put back, emptied, beside their translations. When Preact
// next changes anything in that element, the translations go and the text returns, for Chrome to translate anew.

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

/** The children that an element had before these changes to it. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const added = [...addedNodes];
    children = children.filter((child) => !added.includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

/** Keeps what Preact draws inside `root` up to date while the browser translates it. */
export function surviveTranslation(root: Element): void {
  /** The words of each text node that has been emptied. */
  const emptied = new WeakMap<Node, string>();

  function putBackEmptied(parent: Node, originals: Node[]): void {
    let next: Node | null = null;
    for (const node of originals.toReversed()) {
      if (node instanceof Text && !node.parentNode) {
        if (!emptied.has(node)) emptied.set(node, node.data);
        node.data = "";
        parent.insertBefore(node, next);
      }
      if (node.parentNode === parent) next = node;
    }
  }

  function dropTranslations(parent: Node): void {
    for (const node of [...parent.childNodes]) {
      if (isTranslation(node)) node.remove();
      else if (emptied.has(node)) node.nodeValue = emptied.get(node) ?? "";
      emptied.delete(node);
    }
  }

  const observer = new MutationObserver((records) => {
    const changesByParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const isEdit = record.type === "characterData";
      const parent = isEdit ? record.target.parentNode : record.target;
      if (isEdit) emptied.delete(record.target);
      if (!parent || isTranslation(parent)) continue;
      const changes = changesByParent.get(parent) ?? [];
      changesByParent.set(parent, changes);
      if (!isEdit) changes.push(record);
    }
    for (const [parent, changes] of changesByParent) {
      if (changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) {
        putBackEmptied(parent, childrenBefore(parent, changes));
      } else if ([...parent.childNodes].some((node) => isTranslation(node) || emptied.has(node))) {
        dropTranslations(parent);
      }
    }
    // The changes just made are neither Preact's nor Chrome's.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
