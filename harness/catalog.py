"""The backends: those that ship with the harness and those of installed plugins, all found by their entry points."""

import functools
import importlib
import importlib.metadata
import math
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.backend_kit.description import Backend, normalized
from harness.errors import HarnessError
from harness.wire.requests import Launch

GROUP = "repro_harness.backends"
_OURS = "repro-harness"
_OPTION_TYPES = (bool, int, float, str, list, dict, Path)


@dataclass(frozen=True, eq=False)
class Entry(Backend):
    """A description, with what its entry point adds."""

    name: str = ""
    home: str = ""
    """The dotted name of its package."""
    folder: Path = Path()
    broken: str | None = None
    """Why it cannot be used. It then accepts any model and option, so that only its own targets are errors."""

    def can_take(self, kind: str) -> bool:
        return bool(self.broken) or kind in self.takes

    def hook(self, module: str, function: str) -> Callable[..., Any] | None:
        """A function of one of the package's optional modules. What it raises is an error, never a traceback."""
        if self.broken or not (self.folder / f"{module}.py").is_file():
            return None

        def guarded(call: Callable[..., Any], *arguments: Any) -> Any:
            try:
                return call(*arguments)
            except HarnessError:
                raise
            except (Exception, SystemExit) as error:
                raise HarnessError(f"{self.name}: {module}.py failed: {type(error).__name__}: {error}") from error

        found = getattr(guarded(importlib.import_module, f"{self.home}.{module}"), function, None)
        return functools.partial(guarded, found) if found else None

    @functools.cached_property
    def launch(self) -> Launch:
        packages = {package: self.distributions(package) for package in self.packages}
        imports, self_reporting = list(self.imports), list(self.self_reporting)
        facts = self_reporting, self.gives, self.needs_seeding, list(self.either)
        return Launch(self.home, str(self.folder), imports, packages, *facts)


@dataclass(frozen=True)
class _Claim:
    distribution: str
    value: str


@functools.cache
def _claims() -> dict[str, list[_Claim]]:
    """Who asks for each name; the harness first."""
    name_of = functools.cache(lambda distribution: normalized(distribution.name or ""))  # it parses a file each time
    points = importlib.metadata.entry_points(group=GROUP)
    found = [(point.name, _Claim(name_of(point.dist), point.value)) for point in points]
    # A checkout's own list is read where it is written, so that it holds with no install, or an outdated one.
    checkout = Path(__file__).parent.parent / "pyproject.toml"
    project = tomllib.loads(checkout.read_text("utf-8")).get("project", {}) if checkout.is_file() else {}
    if project.get("name") == _OURS:
        found = [pair for pair in found if pair[1].distribution != _OURS]
        found += [(name, _Claim(_OURS, value)) for name, value in project["entry-points"][GROUP].items()]
    claims: dict[str, list[_Claim]] = {}
    for name, claim in sorted(found, key=lambda pair: (pair[1].distribution != _OURS, pair[0], pair[1].distribution)):
        claims.setdefault(normalized(name), []).append(claim)
    return claims


def names() -> list[str]:
    return list(_claims())


def backends() -> Iterator[Entry]:
    return map(backend, names())


def shipped() -> Iterator[Entry]:
    return (backend(name) for name, claims in _claims().items() if claims[0].distribution == _OURS)


def refusals() -> list[str]:
    """A line for each plugin that asks for a name in use."""
    return [
        f"the plugin {claim.distribution} is refused: the backend name {name!r} is in use by "
        + " and ".join(other.distribution for other in claims if other is not claim)
        for name, claims in _claims().items()
        for claim in claims
        if len(claims) > 1 and claim.distribution != _OURS
    ]


@functools.cache
def backend(name: str) -> Entry:
    """A plugin's package is imported only here, when one of its targets is met."""
    claims = _claims().get(name, [])
    if not claims:
        return _unusable(name, f"there is no backend {name}")
    if len(claims) > 1 and claims[0].distribution != _OURS:  # neither is more right than the other
        owners = " and ".join(claim.distribution for claim in claims)
        return _unusable(name, f"the plugins {owners} all take the name {name!r}, and are refused; keep one")
    try:
        return _load(name, claims[0].value)
    except (Exception, SystemExit) as error:
        return _unusable(name, f"{name}, from {claims[0].distribution}, is broken: {type(error).__name__}: {error}")


def _unusable(name: str, reason: str) -> Entry:
    return Entry(takes=(), packages=(name,), imports=(), open_options=True, shows_ops=True, name=name, broken=reason)


def _load(name: str, value: str) -> Entry:
    home, _, attribute = (part.strip() for part in value.partition(":"))
    package = importlib.import_module(home)
    described = getattr(package, attribute or "BACKEND")
    if not isinstance(described, Backend):
        raise TypeError(f"{value} is not a harness.api.Backend")
    folder = Path(package.__file__ or "").absolute().parent
    if not hasattr(package, "__path__") or not (folder / "run.py").is_file():
        raise ValueError(f"{home} must be a package that holds run.py")
    _validate(name, home, described)
    spelled = {key: tuple(map(normalized, getattr(described, key))) for key in ("packages", "companions")}
    aliases = {normalized(alias): normalized(same) for alias, same in described.aliases.items()}
    fields: dict[str, Any] = vars(described) | spelled | {"aliases": aliases}
    return Entry(**fields, name=name, home=home, folder=folder)


def _validate(name: str, home: str, described: Backend) -> None:
    for key, value in vars(described).items():
        if isinstance(value, str) and key not in ("gives", "gpu", "extra"):
            raise TypeError(f"`{key}` must not be a bare string; write [{value!r}]")
    if not described.takes or not described.packages:
        raise ValueError("`takes` and `packages` must not be empty")
    if "+" in name:
        raise ValueError("a + in a name would be read as a chain")
    if home in described.modules:  # a worker loads the host's copy of the backend's package
        raise ValueError(f"{home} is the software under test; describe the backend in a package of its own")
    if described.gpu not in ("never", "asked", "builds", "found") or described.gives not in (None, "onnx", "torch"):
        raise ValueError("`gpu` must be never, asked, builds or found, and `gives` must be onnx, torch or None")
    tolerances = described.tolerances_with({}).values()
    numbers = [described.timeout, *(number for rtol, atol in tolerances for number in (rtol, atol))]
    if not all(0 <= number < math.inf for number in numbers):
        raise ValueError("`timeout` and `tolerances` must be finite, and not negative")
    for option, kind in described.options.items():
        is_type = isinstance(kind, type)
        if not (kind in _OPTION_TYPES if is_type else (isinstance(kind, tuple | range) and kind) or callable(kind)):
            raise TypeError(f"the option {option!r} cannot have the type {kind!r}")
