"""Runs a student's program on each case, and reports what it does. It judges nothing."""

import ast
import contextlib
import inspect
import io
import json
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

FILE = "<program>"
# These three are for each case, and docs/limits.md states them.
MAX_LINES = 100_000
MAX_DEPTH = 200
MAX_OUTPUT = 200_000
# Past this many events, only the lines that do something are kept.
MAX_STEPPED = 2_000
PEGS = ("A", "B", "C", "D")

# It takes a run as JSON, and whether that is the last.
Report = Callable[[str, bool], None]
Names = dict[str, Any]


class Stop(BaseException):
    """The last run has been reported, and the worker is about to be ended."""


def show(value: object) -> str:
    is_plain = type(value) is int and abs(value) < MAX_LINES or type(value) is str and value in PEGS
    return repr(value) if is_plain else reprlib.repr(value)


class Recorder(io.TextIOBase):
    """A case's events, as run.rs reads them. It also stands in for standard output."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.events: list[Any] = []
        self.lines = self.depth = self.output = 0
        # The latest exception, and how many events came before it.
        self.raised: tuple[object, int] = (None, 0)

    def end(self, ending: object) -> NoReturn:
        """Reports at once, since the program may catch whatever is raised."""
        sys.settrace(None)
        self.report(json.dumps({"events": self.events, "ending": ending}), True)
        raise Stop

    def count(self) -> None:
        self.lines += 1
        if self.lines > MAX_LINES:
            del self.events[MAX_STEPPED:]
            self.end("lines")

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.end("depth")
        if code.co_name == "<module>":
            return self.on_step
        values = frame.f_locals
        names = code.co_varnames[: code.co_argcount]
        arguments = [(name, show(values.get(name))) for name in names]
        self.events.append(
            {"name": code.co_name, "line": code.co_firstlineno, "arguments": arguments}
        )
        return self.on_step

    def on_step(self, frame: FrameType, event: str, argument: Any) -> Any:
        events = self.events
        if event == "line":
            self.count()
            if len(events) > MAX_STEPPED and type(events[-1]) is int:
                events.pop()
            events.append(frame.f_lineno)
        elif event == "return":
            self.depth -= 1
            events.append(None)
        elif argument[1] is not self.raised[0]:
            self.raised = (argument[1], len(events))
        return self.on_step

    def write(self, text: str) -> int:
        self.output += len(text)
        if self.output > MAX_OUTPUT:
            self.end("output")
        self.events.append({"text": text.encode(errors="replace").decode()})
        return len(text)

    def note_move(self, disc: str | None, src: object, dst: object) -> None:
        self.count()
        self.events.append({"disc": disc, "pegs": [show(src), show(dst)]})

    def fail(self, error: BaseException) -> NoReturn:
        """Python's own words, at the last line that is the program's."""
        sys.settrace(None)
        if self.raised[0] is error:
            del self.events[self.raised[1] :]
        if isinstance(error, MemoryError):
            self.end("memory")
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        if isinstance(error, SyntaxError) and error.filename == FILE:
            lines = [error.lineno or 1]
        said = traceback.TracebackException.from_exception(error).format_exception_only()
        text = next((line for line in said if not line.startswith(" ")), "").strip()[:300]
        text = text.encode(errors="replace").decode()
        self.end({"error": {"text": text, "line": lines[-1] if lines else None}})


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.Load) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, (ast.Name, ast.Attribute)))
    used = (each for each in names if isinstance(each.ctx, context))
    return {each.id if isinstance(each, ast.Name) else each.attr for each in used}


def without_demonstration(program: ast.Module, entries: set[str]) -> ast.Module:
    """Leaves out what its author wrote to try it: a call of it, a question, and what uses those."""
    functions = [each for each in program.body if isinstance(each, ast.FunctionDef)]
    trying = entries | {"input", "argv", "stdin"}
    for _ in functions:
        trying |= {function.name for function in functions if names_in(function) & trying}
    kept = []
    for statement in program.body:
        defined = names_in(statement, ast.Store)
        is_definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or defined & entries
        if is_definition or not names_in(statement) & trying:
            kept.append(statement)
        else:
            trying |= defined
    return ast.Module(kept, [])


class WithoutPauses(ast.NodeTransformer):
    """An `input` whose answer is thrown away only waits for someone who is watching."""

    def visit_Expr(self, line: ast.Expr) -> ast.AST:
        is_pause = isinstance(line.value, ast.Call) and ast.unparse(line.value.func) == "input"
        return ast.copy_location(ast.Pass(), line) if is_pause else line


def give_move(names: Names, recorder: Recorder) -> None:
    """A program's own `move` still runs, and counts as ours when it is given two pegs."""
    own = names.get("move")

    def move(disc: object, src: object, dst: object) -> None:
        recorder.note_move(show(disc), src, dst)

    def watched(*args: object, **kwargs: object) -> object:
        assert own is not None
        values = inspect.signature(own).bind(*args, **kwargs).arguments.values()
        pegs = [value for value in values if type(value) is str and value in PEGS]
        discs = [show(value) for value in values if type(value) is int]
        if len(pegs) == 2:
            recorder.note_move(discs[0] if len(discs) == 1 else None, *pegs)
        return own(*args, **kwargs)

    move.__qualname__ = "move"
    if own is None:
        names["move"] = move
    elif inspect.isfunction(own) and "move" not in own.__code__.co_names:
        names["move"] = watched


def run_case(program: CodeType, discs: int, call: str, recorder: Recorder) -> None:
    """With no call, the program is a script that reads the number of discs."""
    sys.stdin = io.StringIO(f"{discs}\n")
    sys.stdout = sys.stderr = recorder
    ours: Names = {}
    give_move(ours, recorder)

    def read_line(_prompt: object = "") -> str:
        return input()

    module = ModuleType("program" if call else "__main__")
    sys.modules[module.__name__] = module
    names = vars(module)
    names.update(ours, input=read_line)
    sys.settrace(recorder.on_call)
    # A script may ask whether to go again.
    with contextlib.suppress(SystemExit, *([] if call else [EOFError])):
        exec(program, names)
    if call:
        recorder.events.clear()
        if names.get("move") is not ours["move"] and not call.startswith("move("):
            give_move(names, recorder)
        with contextlib.suppress(SystemExit):
            result = eval(call, names, {"n": discs})
            if isinstance(result, (list, str)) and not recorder.output:
                print(result)
    sys.settrace(None)


def run(order: str, report: Report) -> None:
    code, cases = json.loads(order)
    time.sleep = lambda _seconds: None
    recorder = Recorder(report)
    try:
        tree = WithoutPauses().visit(ast.parse(code, FILE))
        if cases[0][1]:
            tree = without_demonstration(tree, names_in(ast.parse(cases[0][1])) - {"n"})
        program = compile(tree, FILE, "exec")
        for number, (discs, call) in enumerate(cases, 1):
            recorder = Recorder(report)
            run_case(program, discs, call, recorder)
            report(json.dumps({"events": recorder.events}), number == len(cases))
    except Stop:
        pass
    except BaseException as error:
        with contextlib.suppress(Stop):
            recorder.fail(error)
