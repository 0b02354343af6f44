# Runs a Python program inside Pyodide. `start` and `move` return a `Reply` of host.ts, as JSON.
import json
import random
import sys
import time
import traceback
from types import CodeType, SimpleNamespace

import host

FILE = "program"
VECTORS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
# A step is a call, or a pass of a loop, in the program's own code.
MAX_STEPS = 300_000

# Enough for a flood fill that calls itself, on a large board.
sys.setrecursionlimit(3000)
# Sleeping would cost no steps, and hold up a whole tournament.
time.sleep = lambda seconds: None


class TooSlow(BaseException):
    pass


class Misuse(TypeError):
    pass


class Record(SimpleNamespace):
    def __getitem__(self, name):
        return vars(self)[name]


def read_record(fields):
    for name in ("body", "food", "walls", "cells"):
        if name in fields:
            fields[name] = list(map(tuple, fields[name]))
    if "cell" in fields:
        fields["cell"] = tuple(fields["cell"])
    if "trails" in fields:
        fields["trails"] = [list(map(tuple, trail)) for trail in fields["trails"]]
    return Record(**fields)


def read_cell(cell, helper):
    match cell:
        case (int(x), int(y)):
            return x, y
    raise Misuse(helper)


class Game(Record):
    __slots__ = ("_free", "_jumps")

    def __init__(self, position):
        super().__init__(**vars(position.game))
        self.you = next(snake for snake in self.snakes if snake.id == self.you.id)
        self._free = position.free
        self._jumps = vars(position.jumps)

    def ahead(self, direction=None, cell=None):
        if not isinstance(direction, str) or direction not in VECTORS:
            raise Misuse("ahead")
        x, y = read_cell(self.you.body[0] if cell is None else cell, "ahead")
        jump = self._jumps and self._jumps.get(f"{x},{y},{direction}")
        across, down = VECTORS[direction]
        return tuple(jump) if jump else (x + across, y + down)

    def free(self, cell=None, *extra):
        x, y = read_cell(cell, "free")
        return 0 <= x < self.width and 0 <= y < self.height and self._free[y * self.width + x] == "1"

    def space(self, cell=None, *extra):
        return host.space(*read_cell(cell, "space"))

    def distance(self, a=None, b=None, *extra):
        (ax, ay), (bx, by) = read_cell(a, "distance"), read_cell(b, "distance")
        across, down = abs(ax - bx), abs(ay - by)
        if self.wraps:
            return min(across, self.width - across) + min(down, self.height - down)
        return across + down

    def mark(self, cell=None, label="", *extra):
        host.mark(*read_cell(cell, "mark"), str(label))


class Output:
    def write(self, text):
        host.print(text)
        return len(text)

    def flush(self):
        pass


def refuse_input(prompt=""):
    raise EOFError("a snake has no keyboard, so it cannot use input()")


steps = 0
names = {}
monitoring = sys.monitoring


def count_step(*_):
    global steps
    steps += 1
    if steps > MAX_STEPS:
        raise TooSlow


def count_jump(code, source, target):
    return count_step() if target <= source else monitoring.DISABLE


monitoring.use_tool_id(monitoring.PROFILER_ID, "steps")
monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.PY_START, count_step)
monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.JUMP, count_jump)


def count_steps_in(code):
    monitoring.set_local_events(monitoring.PROFILER_ID, code, monitoring.events.PY_START | monitoring.events.JUMP)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            count_steps_in(inner)


def fault_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    # The call that went too deep is to blame, and not the first line of the function that it called.
    if isinstance(error, RecursionError) and len(lines) > 1:
        lines.pop()
    line = lines[-1] if lines else getattr(error, "lineno", None)
    if isinstance(error, TooSlow):
        return {"kind": "too-slow", "line": line}
    if isinstance(error, Misuse):
        return {"kind": "misuse", "helper": error.args[0], "line": line}
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    return {"kind": "error", "message": list(summary.format_exception_only())[-1].strip(), "line": line}


def reply(call):
    global steps
    steps = 0
    sys.stdout = sys.stderr = Output()
    try:
        return json.dumps(call())
    except BaseException as error:
        steps = 0
        return json.dumps({"fault": fault_of(error)})


def start(source, seed):
    def call():
        names.clear()
        names.update(__name__=FILE, input=refuse_input)
        random.seed(seed)
        code = compile(source, FILE, "exec")
        count_steps_in(code)
        exec(code, names)
        return {"move": None} if callable(names.get("move")) else {"fault": {"kind": "no-function"}}

    return reply(call)


def move(position):
    def call():
        answer = names["move"](Game(json.loads(position, object_hook=read_record)))
        if isinstance(answer, str) and answer in VECTORS:
            return {"move": answer}
        if answer is None:
            return {"fault": {"kind": "no-answer"}}
        written = json.dumps(answer, ensure_ascii=False) if isinstance(answer, str) else repr(answer)
        return {"fault": {"kind": "bad-answer", "answer": written}}

    return reply(call)
