// What the page may use, and the oldest browsers lack. Importing this file adds whatever is missing.

function addMissing(prototype: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in prototype))
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

const copyingMethods = {
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return this.slice().sort(compare);
  },
  toReversed(this: unknown[]): unknown[] {
    return this.slice().reverse();
  },
  with(this: unknown[], index: number, value: unknown): unknown[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = this.slice();
    copy[index < 0 ? index + copy.length : index] = value;
    return copy;
  },
};
addMissing(Array.prototype, copyingMethods);
// Every typed array inherits from this one prototype.
addMissing(Object.getPrototypeOf(Uint8Array.prototype), copyingMethods);

addMissing(Array.prototype, {
  toSpliced(this: unknown[], ...change: [start: number, removed: number, ...added: unknown[]]): unknown[] {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
});

/** It draws circular corners only, on a rectangle whose width and height are not negative. */
function roundRect(
  this: CanvasPath,
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[] = 0,
): void {
  // Clockwise from the top left, filled in as for `border-radius`.
  const [a = 0, b = a, c = a, d = b] = [radii].flat();
  const scale = Math.min(1, width / Math.max(a + b, c + d), height / Math.max(a + d, b + c)) || 0;
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + a * scale, y);
  this.arcTo(right, y, right, bottom, b * scale);
  this.arcTo(right, bottom, x, bottom, c * scale);
  this.arcTo(x, bottom, x, y, d * scale);
  this.arcTo(x, y, right, y, a * scale);
  this.closePath();
}
addMissing(CanvasRenderingContext2D.prototype, { roundRect });
addMissing(Path2D.prototype, { roundRect });
