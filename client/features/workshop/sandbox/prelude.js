// Runs inside QuickJS, before a JavaScript program. Its value is given the `Host` of host.ts, and returns the function
// that asks for a move and gives a `Reply`.
(host) => {
  const VECTORS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
  const isDirection = (value) => typeof value === "string" && Object.hasOwn(VECTORS, value);
  const misuse = (helper) => Object.assign(new TypeError(helper), { helper });

  function readCell(cell, helper) {
    if (Array.isArray(cell) && Number.isInteger(cell[0]) && Number.isInteger(cell[1])) return cell;
    throw misuse(helper);
  }

  function write(value) {
    if (typeof value !== "object" || value instanceof Error || value instanceof Promise) return String(value);
    return JSON.stringify(value, (_, part) =>
      part instanceof Set || part instanceof Map ? [...part] : part,
    );
  }

  const print = (...values) => host.print(`${values.map(write).join(" ")}\n`);
  globalThis.print = print;
  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print };
  Math.random = host.random;

  function gameOf({ game, free, jumps }) {
    const { width, height, wraps } = game;
    game.you = game.snakes.find(({ id }) => id === game.you.id);
    const [head] = game.you.body;
    const hasJumps = Object.keys(jumps).length > 0;
    return Object.setPrototypeOf(game, {
      ahead(direction, cell = head) {
        if (!isDirection(direction)) throw misuse("ahead");
        const [x, y] = readCell(cell, "ahead");
        const [across, down] = VECTORS[direction];
        return (hasJumps && jumps[`${x},${y},${direction}`]?.slice()) || [x + across, y + down];
      },
      free(cell) {
        const [x, y] = readCell(cell, "free");
        return x >= 0 && x < width && free[y * width + x] === "1";
      },
      space: (cell) => host.space(...readCell(cell, "space")),
      distance(a, b) {
        const [[ax, ay], [bx, by]] = [readCell(a, "distance"), readCell(b, "distance")];
        const [across, down] = [Math.abs(ax - bx), Math.abs(ay - by)];
        return wraps ? Math.min(across, width - across) + Math.min(down, height - down) : across + down;
      },
      mark(cell, label = "") {
        const [x, y] = readCell(cell, "mark");
        host.mark(x, y, write(label));
      },
    });
  }

  return (move, position) => {
    const answer = move(gameOf(JSON.parse(position)));
    if (isDirection(answer)) return { move: answer };
    if (answer === undefined || answer === null) return { fault: { kind: "no-answer" } };
    return {
      fault: { kind: "bad-answer", answer: typeof answer === "string" ? `"${answer}"` : write(answer) },
    };
  };
};
