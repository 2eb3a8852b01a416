"""Source for a script's values. Functions and classes are lifted as written, and the rest is spelled as it now is."""

from __future__ import annotations

import ast
import builtins
import collections
import contextlib
import dataclasses
import enum
import functools
import inspect
import io
import itertools
import keyword
import math
import operator
import re
import sys
import types
from collections.abc import Mapping
from typing import Any, Callable, NamedTuple

import numpy as np
import torch

from harness.backend_kit.literals import Source, literal
from harness.recording.torch import modules
from harness.recording.torch.definitions import Text, first_line, free_names
from harness.recording.torch.values import ITERATORS, PLAIN, CannotLift, is_ordinary, library_name, tensor_source

KEPT = "kept"
"""The list of values that have no source, and are pickled."""
_RESERVED = ("model", "compiled", "out", "torch", "forward", "drive", KEPT)
_text = functools.lru_cache(None)(Text)


class Scope(NamedTuple):
    file: str
    getters: Mapping[str, Callable[[], Any]]
    """For the names of functions around the code."""
    globals: dict[str, Any]

    @staticmethod
    def of(frame: types.FrameType) -> Scope:
        own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        return Scope(
            frame.f_code.co_filename, {name: functools.partial(own.get, name) for name in own}, frame.f_globals
        )

    def getter(self, name: str) -> Callable[[], Any] | None:
        return self.getters.get(name) or (functools.partial(self.globals.get, name) if name in self.globals else None)


class Lifter:
    """Collects the imports and statements that the expressions which it gives depend on."""

    def __init__(self, recorder: Any, scope: Scope, pickles: bool) -> None:
        """`scope` is where the model was handed over. With `pickles`, none of the script's text is used."""
        self.recorder, self.scope, self._pickles = recorder, scope, pickles
        self.imports = {"import torch": None}
        self.variables: dict[str, Callable[[], Any]] = {}
        """The globals that hold data, each with a way to read the script's own."""
        self.kept: list[bytes] = []
        self.stand_ins: list[str | None] = []
        """For each of `kept` that is a large tensor, the source of a random one like it."""
        self.registers = False
        self.bound: dict[str, Any] = {}
        self._blocks: list[tuple[float, str]] = []
        self._ranks: dict[str, float] = {}
        self._names: dict[int, str] = {}
        self._lifted: set[Any] = set()

    def statements(self) -> list[str]:
        """Constants, then the script's definitions in its own order, and then what is built from those."""
        return [text for _, text in sorted(self._blocks, key=operator.itemgetter(0))]

    def name_of(self, value: Any) -> str | None:
        return self._names.get(id(value))

    def spell_or_keep(self, value: Any, hint: str = "value") -> str:
        try:
            return self.spell(value, hint)
        except CannotLift:
            return self.keep(value)

    def spell(self, value: Any, hint: str = "value") -> str:
        value = self.recorder.original(value)
        if type(value) in (
            *PLAIN,
            Source,
            complex,
            bytes,
            range,
            type(...),
            torch.dtype,
            torch.layout,
            torch.memory_format,
        ):
            return literal(value)
        if id(value) in self._names:
            return self._names[id(value)]
        if type(value) in (list, tuple):
            return literal(type(value)(Source(self.spell(item, hint)) for item in value))
        if type(value) is dict:
            return literal({Source(self.spell(key)): Source(self.spell(item, hint)) for key, item in value.items()})
        if isinstance(value, torch.Tensor):
            return self.tensor(value)
        if isinstance(value, types.ModuleType) and not self._is_own(value):
            self.imports[f"import {value.__name__}"] = None
            return value.__name__
        if not self._is_own(value) and (found := library_name(value)):
            self.imports.update({} if found[0] == "builtins" else {f"import {found[0]}": None})
            return found[1].replace("builtins.", "")
        if made := self._made_by_a_call(value, hint):
            return made
        if self._pickles:
            raise CannotLift
        return self._of_the_script(value, hint)

    def call(self, function: str, args: Any, kwargs: Mapping[str, Any], spell: Callable[[Any], str]) -> str:
        return f"{function}({', '.join([*map(spell, args), *(f'{k}={spell(v)}' for k, v in kwargs.items())])})"

    def _made_by_a_call(self, value: Any, hint: str) -> str | None:
        kind: Any = type(value)
        args: Any = ()
        kwargs: Any = {}
        if isinstance(value, enum.Enum):
            return f"{self.spell(kind)}.{value.name}"
        if isinstance(value, types.MethodType):
            return f"{self.spell(value.__self__, hint)}.{value.__name__}"
        if kind in (set, frozenset, torch.Size, collections.OrderedDict, collections.Counter):
            args = [dict(value) if isinstance(value, dict) else list(value)]
        elif kind is collections.deque:
            args = [list(value), value.maxlen]
        elif kind is collections.defaultdict:
            args = [value.default_factory, dict(value)]
        elif kind is slice:
            args = [value.start, value.stop, value.step]
        elif kind is torch.device:
            args = [str(value)]
        elif isinstance(value, np.generic):
            args = [value.item()]
        elif kind is np.ndarray and value.dtype.kind in "bifc":
            return f"{self.tensor(torch.from_numpy(value.copy()))}.numpy()"
        elif kind in ITERATORS and (again := value.__reduce__())[2:] in ((), (0,), (True,) if kind is zip else ()):
            kind, args, kwargs = again[0], again[1], {"strict": True} if again[2:] and kind is zip else {}
        elif kind is functools.partial:
            args, kwargs = [value.func, *value.args], value.keywords
        elif isinstance(value, tuple) and hasattr(value, "_fields"):
            args = list(value)
        elif dataclasses.is_dataclass(kind) and set(getattr(value, "__dict__", ())) <= set(_init_fields(kind)):
            kwargs = {name: getattr(value, name) for name in _init_fields(kind)}
        else:
            return None
        return self.call(self.spell(kind), args, kwargs, functools.partial(self.spell, hint=hint))

    def _of_the_script(self, value: Any, hint: str) -> str:
        if isinstance(value, torch.nn.Module):
            name = self._reserve(hint, value)
            self.add("\n".join(modules.building(self, name, value)), name)
            return name
        if isinstance(value, type) and self._is_own(value):
            name = value.__name__
            self._define(name, lambda: value, self._scope_of(value))
            return name
        inner = inspect.unwrap(value) if callable(value) else None
        if isinstance(inner, types.FunctionType) and self._is_own(inner):
            scope = self._scope_of(inner)
            node = self.text(scope).function(inner.__code__)
            if isinstance(node, ast.Lambda) and inner is value:
                return self.expression(node, scope)
            if node and (inner is value or getattr(node, "decorator_list", None)):
                self._bind(node.name, value)
                self._lift(node, scope, node.name)
                return str(node.name)
        elif self._is_own(type(value)) and hasattr(value, "__dict__") and _is_all_attributes(value):
            name, kind = self._reserve(hint, value), self.spell(type(value))
            lines = [f"{name}.{key} = {self.spell(item, key)}" for key, item in vars(value).items()]
            self.add("\n".join([f"{name} = object.__new__({kind})", *lines]), name)
            return name
        raise CannotLift(f"a {type(value).__name__}")

    def model(self, function: Any) -> str:
        """As `spell`, without the decorator that handed the function over."""
        inner = inspect.unwrap(function)
        if not self._pickles and isinstance(inner, types.FunctionType) and self._is_own(inner):
            scope = self._scope_of(inner)
            node = self.text(scope).function(inner.__code__)
            owner = scope.getter(inner.__qualname__.rpartition(".")[0].rpartition(".")[2])
            if owner and isinstance(owner(), type) and not inspect.ismethod(function):
                return f"{self.spell(owner())}.{inner.__name__}"
            if (
                isinstance(node, ast.FunctionDef)
                and not inspect.ismethod(function)
                and (inner is function or len(node.decorator_list) > 0)
            ):
                self._bind(node.name, function)
                self._lift(node, scope, node.name, is_model=True)
                return str(node.name)
        return self.spell(function, "net")

    def as_written(self, module: Any, line: int) -> list[str]:
        """The script's own statements that make a module, which they leave in `model`."""
        scope, text = self.scope, self.text(self.scope)
        names = (name for name in (*scope.getters, *scope.globals) if (scope.getter(name) or tuple)() is module)
        for name in names:
            if lines := [text.source(node) for node in text.making(name, line)]:
                self._need((each for each in itertools.chain(*free_names("\n".join(lines))) if each != name), scope)
                return [*lines, *[f"model = {name}"] * (name != "model")]
        for node in text.first_arguments(line):
            return [f"model = {self.expression(node, scope)}"]
        raise CannotLift("a module that no statement makes")

    def expression(self, node: Any, scope: Scope) -> str:
        text = self.text(scope).source(node)
        text = f"({text})" if "\n" in text else text
        self._need(itertools.chain(*free_names(text)), scope)
        return text

    def tensor(self, tensor: Any) -> str:
        if self._is_a_label(kind := type(tensor)) and not vars(tensor):
            plain = torch.Tensor._make_subclass(torch.Tensor, tensor)
            with torch._C.DisableTorchFunction():
                learns = ".requires_grad_()" * tensor.requires_grad
            return f"{self.tensor(plain)}.as_subclass({self.spell(kind)}){learns}"
        source = tensor_source(tensor) if is_ordinary(tensor) else None
        if source is None and not is_ordinary(tensor):
            return self.keep(tensor)
        source = source or self.keep(tensor.detach().contiguous().clone())
        if not tensor.is_contiguous() and 0 not in tensor.stride():
            source = (
                f"torch.empty_strided({list(tensor.shape)}, {tensor.stride()}, dtype={tensor.dtype}).copy_({source})"
            )
        if isinstance(tensor, torch.nn.Parameter):
            return f"torch.nn.Parameter({source}{'' if tensor.requires_grad else ', requires_grad=False'})"
        return f"{source}.requires_grad_()" if tensor.requires_grad else source

    def _is_a_label(self, kind: Any) -> bool:
        """Whether it is the script's subclass of Tensor, and keeps its values where a plain tensor does."""
        if self._pickles or not self._is_own(kind) or issubclass(kind, torch.nn.Parameter):
            return False
        return bool(kind.__torch_dispatch__ is torch.Tensor.__torch_dispatch__)

    def keep(self, value: Any) -> str:
        self.kept.append(_pickled(value, self.recorder))
        is_drawn = is_ordinary(value) and value.is_floating_point()
        spread = f"{value.float().std():.2g} * " if is_drawn else ""
        self.stand_ins.append(f"({spread}torch.randn({list(value.shape)})).to({value.dtype})" if is_drawn else None)
        return f"{KEPT}[{len(self.kept) - 1}]"

    def add_registrations(self, line: int) -> None:
        for file in self.recorder.files:
            module = next((each for each in list(sys.modules.values()) if _file_of(each) == file), None)
            is_here = file == self.scope.file
            scope = self.scope if is_here else Scope(file, {}, vars(module) if module else {})
            for node in self.text(scope).registrations(line * is_here) if module else ():
                self.registers = True
                self._lift(node, scope, getattr(node, "name", None))

    def add(self, text: str, name: str | None = None, line: float = 0) -> None:
        """A statement. One that is not the script's own comes last if it uses any that is."""
        needed = max((self._ranks.get(each, 0) for each in free_names(text)[0] if each != name), default=0)
        rank = max(line, needed) if line else math.inf if needed else 0
        self._blocks.append((rank, text))
        self._ranks.update({name: rank} if name else {})

    def text(self, scope: Scope) -> Text:
        return _text(self.recorder.files[scope.file])

    def _lift(self, node: Any, scope: Scope, name: str | None, is_model: bool = False) -> None:
        if node in self._lifted:
            return
        self._lifted.add(node)
        text = self.text(scope).lifted(node, scope.getters, is_model)
        line = first_line(node) / (1 if scope.file == next(iter(self.recorder.files)) else 1e6)
        self._ranks.update({name: line} if name else {})
        if re.search(r"(?m)^from __future__ import .*annotations", self.text(scope).text):
            self.imports["from __future__ import annotations"] = None
        self._need((each for each in itertools.chain(*free_names(text)) if each != name), scope)
        self.add(text, name, line)

    def _need(self, names: Any, scope: Scope) -> None:
        for name in names:
            getter = scope.getter(name)
            if getter and not name.startswith("__"):
                with contextlib.suppress(_Unset):
                    self._define(name, getter, scope)

    def _bind(self, name: str, value: Any) -> bool:
        """Whether the name is new."""
        if name not in self.bound:
            self.bound[name] = value
            if not isinstance(value, (*PLAIN, tuple, torch.dtype)):
                self._names.setdefault(id(value), name)
            return True
        earlier = self.bound[name]
        if earlier is value or (isinstance(value, PLAIN) and value == earlier):
            return False
        if callable(value) and callable(earlier) and inspect.unwrap(value) is inspect.unwrap(earlier):
            return False
        raise CannotLift(f"two things are called {name}")

    def _define(self, name: str, getter: Callable[[], Any], scope: Scope) -> None:
        value, text = self.recorder.original(getter()), self.text(scope)
        other = self._names.get(id(value))
        if not self._bind(name, value):
            return
        imports = text.imports(name)
        if imports and not any(self._is_own(sys.modules.get(each.split()[1])) for each in imports):
            self.imports.update(dict.fromkeys(each for each in imports if each.split()[1] in sys.modules))
        elif other:
            self.add(f"{name} = {other}", name)
        elif node := text.decorated(name):
            self._lift(node, self._scope_of(value, scope), name)
        elif isinstance(value, type) and self._is_own(value) and (node := self._class(value)):
            self._lift(node, self._scope_of(value), node.name)
            if node.name != name:
                self.add(f"{name} = {node.name}", name)
        else:
            self._assign(name, value, scope)
            if isinstance(value, torch.nn.Module) or not (callable(value) or isinstance(value, types.ModuleType)):
                self.variables[name] = getter

    def _assign(self, name: str, value: Any, scope: Scope) -> None:
        self._names.pop(id(value), None)
        try:
            if isinstance(value, type) and self._is_own(value):  # made by a call, as a named tuple is
                raise CannotLift
            source = self.spell(value, f"={name}")
        except CannotLift:
            node = None if isinstance(value, torch.nn.Module) else self.text(scope).assignment(name)
            if node:
                self._names[id(value)] = name
                return self._lift(node, scope, name)
            source = self.keep(value)
        if not isinstance(value, (*PLAIN, tuple, torch.dtype)):
            self._names[id(value)] = name
        if source != name:
            self.add(f"{name} = {source}", name)
        return None

    def _reserve(self, hint: str, value: Any) -> str:
        """A name for a value that takes statements to build. `=name` is the name that the value already has."""
        name = hint[1:] if hint.startswith("=") and self.bound.get(hint[1:]) is value else None
        if name is None:
            word = hint.lstrip("=") if hint.lstrip("=").isidentifier() else "value"
            word = "net" if word == "self" else word
            tries = (f"{word}{f'_{number}' * (number > 1)}" for number in itertools.count(1))
            name = next(each for each in tries if self._is_free(each))
            self.bound[name], self.variables[name] = value, lambda: value
        self._names[id(value)], self._ranks[name] = name, math.inf
        return name

    def _is_free(self, name: str) -> bool:
        is_taken = name in self.bound or name in _RESERVED or hasattr(builtins, name) or keyword.iskeyword(name)
        return not is_taken and name not in self.scope.globals

    def _class(self, kind: type) -> Any:
        line = next((each.__code__.co_firstlineno for each in _methods(kind) if self._is_own(each)), 0)
        return self.text(self._scope_of(kind)).class_named(kind.__name__, line)

    def _is_own(self, value: Any) -> bool:
        if isinstance(value, types.FunctionType):
            return getattr(inspect.unwrap(value), "__code__", value.__code__).co_filename in self.recorder.files
        module = sys.modules.get(value.__module__) if isinstance(value, type) else value
        return _file_of(module) in self.recorder.files

    def _scope_of(self, value: Any, otherwise: Scope | None = None) -> Scope:
        """Names that only its decorators and defaults use are looked for where the model was handed over."""
        inner = value if isinstance(value, type) or not callable(value) else inspect.unwrap(value)
        if not isinstance(inner, (type, types.FunctionType)) or not self._is_own(inner):
            return otherwise or self.scope
        module = sys.modules[inner.__module__]
        is_local = "<locals>" in inner.__qualname__
        getters = dict(self.scope.getters) if is_local else {}
        getters.update({each.__name__: lambda each=each: each for each in getattr(inner, "__bases__", ()) if is_local})
        for function in _methods(inner) if isinstance(inner, type) else [inner]:
            for name in set(function.__code__.co_names) & set(function.__globals__):
                getters.pop(name, None)
            cells = zip(function.__code__.co_freevars, function.__closure__ or ())
            getters.update({name: functools.partial(_content, cell) for name, cell in cells})
        return Scope(_file_of(module), getters, vars(module))


class _Unset(Exception):
    """A variable of a function around has no value yet."""


def _content(cell: Any) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        raise _Unset from None


def _file_of(module: Any) -> str:
    return str(vars(module).get("__file__")) if isinstance(module, types.ModuleType) else ""


def _methods(kind: type) -> list[Any]:
    members = (getattr(each, "__func__", getattr(each, "fget", each)) for each in vars(kind).values())
    unwrapped = (inspect.unwrap(each) for each in members if isinstance(each, types.FunctionType))
    return [each for each in unwrapped if isinstance(each, types.FunctionType)]


def _is_all_attributes(value: Any) -> bool:
    """Unlike one whose class derives from `list`, say."""
    return not any("__new__" in vars(each) for each in type(value).__mro__[:-1])


def _init_fields(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.init]


def _pickled(value: Any, recorder: Any) -> bytes:
    """With the code of whatever the script defines, and the script's own function in place of a compiled one."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, each: Any) -> Any:
            original = recorder.original(each)
            return super().reducer_override(each) if original is each else (operator.getitem, ([original], 0))

    for name, module in list(sys.modules.items()):
        if name != "__main__" and _file_of(module) in recorder.files:
            cloudpickle.register_pickle_by_value(module)
    file = io.BytesIO()
    Pickler(file).dump(value)
    return file.getvalue()
