"""Runs a student's program, and reports each line, call and print as a line of JSON.

The job comes on standard input, which then stays open. When it closes, time is up.
"""

from __future__ import annotations

import ast
import atexit
import base64
import builtins
import dis
import io
import itertools
import json
import os
import sys
import threading
import time
import types
from collections import Counter, deque
from collections.abc import Iterable, Iterator

TYPE_CHECKING = False  # importing typing would slow down every run
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    TraceFunction = Callable[[types.FrameType, str, Any], Any]

MOST_VARIABLES = 12
MOST_ITEMS = 10
LONGEST_VALUE = 60
MOST_ANSWERS = 1100  # enough for a press of Enter after each move of ten rings
LONGEST_SKIPPED_SLEEP = 2  # seconds; a pause for the eye is skipped, and a longer one is not

# Flags of a code object.
IS_FUNCTION = 0x01
IS_RESUMABLE = 0x20 | 0x80 | 0x200  # a generator or a coroutine

PLAIN = (bool, int, float, str, type(None))
UNSEEN = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}"}


def show(value: object, depth: int = 2) -> str:
    """Writes a value in short. It runs none of the student's code."""
    kind = type(value)
    if isinstance(value, int) and int.bit_length(value) > 200:
        return "a huge number"
    if kind in PLAIN:
        return repr(value[:LONGEST_VALUE] if isinstance(value, str) else value)
    if depth == 0:
        return "…"
    if kind in BRACKETS and isinstance(value, Iterable):
        opening, closing = BRACKETS[kind]
        return opening + listed(show(item, depth - 1) for item in value) + closing
    if isinstance(value, dict):
        pairs = dict.items(value)
        return "{" + listed(f"{show(k, 0)}: {show(v, depth - 1)}" for k, v in pairs) + "}"
    try:
        fields = object.__getattribute__(value, "__dict__").items()
    except AttributeError:
        return kind.__name__
    shown = (f"{k}={show(v, depth - 1)}" for k, v in fields if not k.startswith("__"))
    return f"{kind.__name__}({listed(shown)})"


def listed(texts: Iterator[str]) -> str:
    first = list(itertools.islice(texts, MOST_ITEMS + 1))
    if len(first) > MOST_ITEMS:
        first[-1] = "…"
    return ", ".join(first)


def variable(name: str, value: object) -> dict[str, str]:
    text = show(value)
    if len(text) > LONGEST_VALUE:
        text = text[: LONGEST_VALUE - 1] + "…"
    identity = text if type(value) in PLAIN else f"#{id(value)}"
    return {"name": name, "value": text, "identity": identity}


def arguments(frame: types.FrameType) -> list[dict[str, str]]:
    code = frame.f_code
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    values = frame.f_locals
    return [variable(name, values[name]) for name in names if name in values and name != "self"]


def variables(frame: types.FrameType) -> list[dict[str, str]]:
    """Returns a call's own variables, and then the global ones that its code names."""
    values = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    seen = (item for item in values.items() if not item[0].startswith("__") and not isinstance(item[1], UNSEEN))
    return [variable(name, value) for name, value in itertools.islice(seen, MOST_VARIABLES)]


def is_a_call(code: types.CodeType) -> bool:
    """Python also calls comprehensions, class bodies and methods such as __str__. A student does not."""
    if code.co_name in ("<module>", "<lambda>", "__init__", "__call__"):
        return True
    return bool(code.co_flags & IS_FUNCTION) and not code.co_name.startswith(("<", "__"))


def has_returned(frame: types.FrameType) -> bool:
    """A generator also seems to return each time that it yields."""
    if not frame.f_code.co_flags & IS_RESUMABLE:
        return True
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


class Tracer:
    """Follows one run.

    Its stack keeps a generator from its first line to its last. So what is printed
    between two of its yields counts as printed by the first.
    """

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.report = os.fdopen(os.dup(1), "w", encoding="ascii")
        self.lock = threading.RLock()
        self.pid = os.getpid()
        self.tree = ast.Module(body=[], type_ignores=[])
        self.stack: list[types.FrameType] = []
        self.events = 0
        self.tracing = True
        self.muted = False
        self.printed = 0
        self.unsent: list[str] = []
        self.answers = 0
        self.shown: tuple[types.FrameType | None, object] = (None, None)
        self.exception: BaseException | None = None
        self.raised_at = 0

    def send(self, kind: str, **facts: object) -> None:
        if os.getpid() != self.pid:  # the program has forked, and this is the child
            return
        with self.lock:
            self.report.write(json.dumps({"kind": kind, **facts}) + "\n")
            self.events += 1
            if self.tracing:  # one line can take for ever, and then nothing more is sent
                self.report.flush()

    def end(self, how: str, **facts: object) -> NoReturn:
        with self.lock:
            self.send("print", text="".join(self.unsent))
            self.send("end", ending={"how": how, "answers": self.answers, "read": has_read_input(), **facts})
            self.report.flush()
            if hasattr(os, "killpg") and os.getpid() == os.getpgrp():
                os.killpg(0, 9)  # its children too, even if nobody is left to hear
            os._exit(0)

    def is_own(self, frame: types.FrameType) -> bool:
        return bool(frame.f_code.co_filename == self.job["path"])

    def own_frames(self, frame: types.FrameType | None) -> Iterator[types.FrameType]:
        """Goes through the student's calls, from the innermost."""
        while frame is not None:
            if self.is_own(frame) and is_a_call(frame.f_code):
                yield frame
            frame = frame.f_back

    def on_call(self, frame: types.FrameType, _event: str, _arg: object) -> TraceFunction | None:
        if not self.is_own(frame) or not is_a_call(frame.f_code):
            return None
        if frame.f_code.co_flags & IS_RESUMABLE and frame in self.stack:
            return self.on_event
        if self.stack and next(self.own_frames(frame.f_back), None) is not self.stack[-1]:
            return None
        if len(self.stack) == self.job["deepest"]:
            self.end("deep", line=Counter(own.f_lineno for own in self.stack).most_common(1)[0][0])
        self.stack.append(frame)
        self.send("call", function=frame.f_code.co_name, variables=arguments(frame))
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, arg: Any) -> TraceFunction | None:
        if event == "exception" and arg[1] is not self.exception:
            self.exception = arg[1]
            self.raised_at = self.events
        elif event == "line" and self.stack and frame is self.stack[-1]:
            self.send_line(frame)
        elif event == "return" and has_returned(frame):
            while frame in self.stack:
                over = self.stack.pop()
                result = [variable("", arg)] if over is frame and arg is not None else []
                self.send("return", variables=result)
        if self.events >= self.job["events"]:
            sys.settrace(None)
            self.send("enough")
            self.tracing = False
        return self.on_event

    def send_line(self, frame: types.FrameType) -> None:
        now = (frame, variables(frame))
        self.send("line", line=frame.f_lineno, variables=None if now == self.shown else now[1])
        self.shown = now

    def write(self, text: str) -> None:
        if self.muted or not text:
            return
        self.printed += len(text)
        if self.printed > self.job["output"]:
            self.end("flood", line=self.looping_line(sys._getframe()))
        if self.tracing:
            self.send("print", text=text)
        else:
            self.unsent.append(text)

    def answer(self, _prompt: object = "") -> str:
        """Stands in for input: the count of rings comes first, and then empty lines."""
        self.answers += 1
        if self.answers > MOST_ANSWERS:
            self.end("asks", line=self.looping_line(sys._getframe()))
        return sys.stdin.readline().rstrip("\n")

    def looping_line(self, frame: types.FrameType | None) -> int:
        """Returns the line of the innermost while loop that is under way, or else the current line."""
        lines = [own.f_lineno for own in self.own_frames(frame)]
        loops = [node for node in ast.walk(self.tree) if isinstance(node, ast.While)]
        for line in lines:
            around = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
            if around:
                return max(around)
        return lines[0] if lines else 0

    def watch(self, leash: int, main: int) -> None:
        os.read(leash, 1)
        self.end("time", line=self.looping_line(sys._current_frames().get(main)))

    def run(self) -> None:
        source = base64.b64decode(self.job["source"])
        try:
            self.tree = ast.parse(source, self.job["path"])
            code = compile(self.tree, self.job["path"], "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = getattr(error, "msg", str(error))
            self.end("syntax", line=getattr(error, "lineno", 0), error=type(error).__name__, message=message)
        sys.argv = [self.job["path"], *command_line(self.tree, self.job["rings"])]
        self.send("start", suggestion=suggested_call(self.tree), commandLine=len(sys.argv) > 1)
        module = types.ModuleType("solver" if self.job["call"] else "__main__")
        module.__file__ = self.job["path"]
        sys.modules[module.__name__] = module
        atexit.register(self.end, "done")  # Python first waits for the program's threads
        try:
            if self.job["call"]:
                code = self.prepare_call(module)
            sys.settrace(self.on_call)
            exec(code, vars(module))
        except BaseException as error:
            sys.settrace(None)
            if not isinstance(error, SystemExit) or error.code:
                self.crash(error)
        sys.settrace(None)

    def prepare_call(self, module: types.ModuleType) -> types.CodeType:
        """Makes the program's definitions in silence, and returns the call as a line below its last."""
        self.muted = True
        for statement in self.tree.body:
            if not isinstance(statement, (ast.Expr, ast.While)):
                exec(compile(ast.Module([statement], []), self.job["path"], "exec"), vars(module))
        self.muted = False
        vars(module)["__print_moves__"] = self.print_moves
        line = "\n" * (self.job["callLine"] - 1) + f"__print_moves__(({self.job['call']}))"
        return compile(line, self.job["path"], "exec", dont_inherit=True)

    def print_moves(self, result: object) -> None:
        if self.printed > 0 or not isinstance(result, Iterable):
            return
        for move in [result] if isinstance(result, str) else result:
            print(move)

    def crash(self, error: BaseException) -> NoReturn:
        line = 0
        entry = error.__traceback__
        while entry is not None:
            if self.is_own(entry.tb_frame):
                line = entry.tb_lineno
            entry = entry.tb_next
        if isinstance(error, RecursionError):
            self.end("deep", line=line)
        if isinstance(error, (ValueError, SyntaxError)) and self.answers > 1:  # it cannot use an empty line
            self.end("asks", line=line)
        events = self.raised_at if error is self.exception else self.events
        self.end("crash", line=line, error=type(error).__name__, message=str(error)[:300], events=events)


class Output(io.RawIOBase):
    """Stands in for standard output."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.tracer.write(bytes(data).decode("utf-8", "replace"))
        return len(data)


def has_read_input() -> bool:
    """Reports whether the count of rings has been taken from the pipe."""
    return not os.read(SPARE_INPUT, 1)


def command_line(tree: ast.Module, rings: int) -> list[str]:
    """Returns the count of rings as the program's arguments, if it looks for any."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "add_argument" and node.args:
            name = str(getattr(node.args[0], "value", ""))
            if not name.startswith("-"):
                return [str(rings)]
            if any(word.arg == "type" and getattr(word.value, "id", "") == "int" for word in node.keywords):
                return [name, str(rings)]
    names = (getattr(node, "attr", getattr(node, "id", "")) for node in ast.walk(tree))
    return [str(rings)] if "argv" in names else []


def suggested_call(tree: ast.Module) -> str:
    """Returns a call of the first function that calls itself, with {n} for what it counts down."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    methods = [(f"{owner.name}.", node) for owner in classes for node in owner.body]
    for prefix, function in [("", node) for node in tree.body] + methods:
        if not isinstance(function, ast.FunctionDef):
            continue
        nodes = list(ast.walk(function))
        called = [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]
        lessened = [getattr(node.left, "id", "") for node in nodes if isinstance(node, ast.BinOp)]
        names = [arg.arg for arg in function.args.args]
        count = next((name for name in names if name in lessened), None)
        if prefix + function.name in called and count:
            needed = names[: max(len(names) - len(function.args.defaults), names.index(count) + 1)]
            towers = iter(["'A'", "'C'", "'B'"])
            values = ["{n}" if name == count else next(towers, "[]") for name in needed]
            return f"{prefix}{function.name}({', '.join(values)})"
    return ""


def limit_memory(most: int) -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > most:
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))


def skip_short_sleeps() -> None:
    sleep = time.sleep

    def skip(seconds: Any) -> None:
        sleep(seconds if seconds > LONGEST_SKIPPED_SLEEP else 0)

    time.sleep = skip


def main() -> None:
    job = json.loads(sys.stdin.buffer.readline())
    tracer = Tracer(job)
    leash = os.dup(0)
    os.write(TYPED_INPUT, f"{job['rings']}\n".encode())
    os.close(TYPED_INPUT)
    os.dup2(SPARE_INPUT, 0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    output: Any = Output(tracer)
    sys.stdout = io.TextIOWrapper(output, encoding="utf-8", errors="replace", newline="\n", write_through=True)
    setattr(builtins, "input", tracer.answer)
    sys.setrecursionlimit(job["deepest"] + 100)
    setattr(sys, "setrecursionlimit", lambda _limit: None)
    skip_short_sleeps()
    limit_memory(job["memory"])
    threading.Thread(target=tracer.watch, args=(leash, threading.get_ident()), daemon=True).start()
    sys.path.insert(0, os.path.dirname(job["path"]))
    tracer.run()


SPARE_INPUT, TYPED_INPUT = os.pipe()
main()
