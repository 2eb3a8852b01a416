"""Which steps a pin is for, and what their environments must hold."""

import functools
import importlib.metadata
import importlib.util
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from packaging.requirements import Requirement
from packaging.version import Version

from harness.backend_kit.description import Backend, normalized
from harness.backend_kit.recipes import Recipe
from harness.case.types import Bug, Model, Step, Target
from harness.catalog import Entry
from harness.environments.local import LocalWheel
from harness.judge.releases import release


@dataclass(frozen=True)
class Pins:
    asked: tuple[str, ...] = ()
    """The releases under test."""
    requires: tuple[str, ...] = ()
    """What goes with them."""
    python: str | None = None
    """Preferred, where the release has wheels for it."""
    bug_packages: tuple[str, ...] = ()
    """The case says that these matter to the target, whether or not a step is known to use them."""
    constraints: tuple[str, ...] = ()
    """After `at`: what was asked of packages that the step is not known to use."""
    wheels: tuple[LocalWheel, ...] = ()
    """Files that stand for the pins of their packages. The pins themselves hold no path, so a case may take them."""

    @property
    def as_given(self) -> list[str]:
        """What to pass to `--with`."""
        files = {wheel.pin: wheel.given for wheel in self.wheels}
        return [files.get(pin, pin) for pin in self.asked]

    def at(self, step: Step, target: Target, model: Model) -> "Pins":
        """The pins of one step, with nothing `asked` if it runs unpinned. Only the target's own backends decide.

        A pin on a step's own package is for that step. Failing that, pins are for each step that uses them all, as
        every step uses numpy.
        """
        if not self.asked:
            return self
        backend, named = step.backend, {text: name_of(text, target) for text in self.asked}
        brought, extra = {*backend.companions, *map(normalized, backend.modules)}, backend.needs_for.get(model.kind, ())
        used = {name for name in named.values() if name in (*self.bug_packages, *extra) or _uses(backend, model, name)}
        owners = [each for each in target.steps if set(named.values()) & set(each.backend.packages)]
        if not (step in owners if owners else used - (brought - {"numpy"}) == set(named.values())):
            return Pins()
        wanted = {*backend.packages, *brought, *used}
        asked = tuple(text for text, name in named.items() if name in wanted or not Requirement(text).specifier)
        requires = self.requires + tuple(f"{name}=={v}" if (v := host_version([name])) else name for name in extra)
        return replace(self, asked=asked, requires=requires, constraints=tuple(t for t in self.asked if t not in asked))

    def with_needs_of(self, bugs: Iterable[Bug], target: Target) -> "Pins":
        """Add what the case says that a pinned release needs."""
        pins = self
        for bug in bugs:
            for text in self.asked:
                if name_of(text, target) == bug.package:
                    pins = replace(pins, bug_packages=(*pins.bug_packages, bug.package))
                    if (version := exact_version(text)) and not (bug.fixed and version > release(bug.fixed)):
                        pins = replace(pins, requires=pins.requires + bug.requires, python=pins.python or bug.python)
        return pins

    def beside(self, bug: Bug, target: Target, version: str) -> "Pins":
        """For one release of a bug's package, with these pins going along."""
        given = tuple(pin for pin in self.asked if name_of(pin, target) != bug.package)
        wheels = tuple(wheel for wheel in self.wheels if wheel.pin in given)
        return replace(Pins.of(bug, version), requires=given + bug.requires, wheels=wheels)

    @staticmethod
    def of(bug: Bug, version: str) -> "Pins":
        return Pins((f"{bug.package}=={version}",), bug.requires, bug.python, (bug.package,))


def name_of(requirement: str, within: Target | Backend) -> str:
    return within.package_name(Requirement(requirement).name)


def exact_version(requirement: str) -> Version | None:
    exact = [item.version for item in Requirement(requirement).specifier if item.operator == "=="]
    return release(exact[0]) if exact and "*" not in exact[0] else None


def host_version(distributions: Sequence[str]) -> str | None:
    """Of the first that is installed."""
    for name in distributions:
        try:
            return str(release(importlib.metadata.version(name)))
        except importlib.metadata.PackageNotFoundError:
            continue
    return None


def _uses(backend: Backend, model: Model, package: str) -> bool:
    if package == "numpy" or package in _dependencies(backend):
        return True
    # A module that the host lacks may come from any package.
    return any(
        package in (normalized(module), *map(normalized, _providers().get(module, ())))
        or not importlib.util.find_spec(module)
        for module in model.imports
        if module not in backend.modules
    )


@functools.cache
def _providers() -> dict[str, list[str]]:
    return dict(importlib.metadata.packages_distributions())


@functools.cache
def _dependencies(backend: Backend) -> set[str]:
    """All that the backend's packages depend on, as the host has them."""
    found: set[str] = set()
    waiting = [name for package in backend.packages for name in backend.distributions(package)]
    while waiting:
        try:
            needs = map(Requirement, importlib.metadata.requires(waiting.pop()) or ())
        except importlib.metadata.PackageNotFoundError:
            continue
        new = {normalized(need.name) for need in needs if not need.marker or need.marker.evaluate({"extra": ""})}
        waiting += new - found
        found |= new
    return found


def recipe_for(backend: Entry, pins: Pins, device: str = "cpu") -> Recipe:
    """`pins` are one step's."""
    # What is not under test stays as it is on the host, so that only the pin differs.
    own = host_version(backend.distributions(backend.package))
    wanted = [*pins.asked, *pins.requires]
    if not (backend.package in backend.either and any(name_of(text, backend) in backend.either for text in wanted)):
        wanted.append(f"{backend.package}=={own}" if own else backend.package)
    requirements: dict[str, str] = {}
    for parsed in map(Requirement, [*wanted, *backend.companions, "numpy"]):
        requirements.setdefault(backend.package_name(parsed.name), f"{normalized(parsed.name)}{parsed.specifier}")
    asked = tuple(dict.fromkeys(name_of(text, backend) for text in pins.asked))
    usual, adjust = (
        Recipe(requirements, asked, pins.python, pins.constraints, device=device),
        backend.hook("install", "recipe"),
    )
    return _with_wheels(adjust(usual) if adjust else usual, pins.wheels, backend)


def _with_wheels(recipe: Recipe, wheels: Iterable[LocalWheel], backend: Backend) -> Recipe:
    """After the backend's own changes, which would put another distribution of the index in a wheel's place."""
    for wheel in wheels:
        package = backend.package_name(wheel.name)
        if package in recipe.requirements:
            caveat = "; ".join(filter(None, [recipe.caveat, f"run with a local build of {wheel.name}"]))
            requirements = {**recipe.requirements, package: wheel.pin}
            left_out = tuple(name for name in recipe.left_out if name != wheel.name)
            python = wheel.python or recipe.python
            recipe = replace(recipe, requirements=requirements, left_out=left_out, python=python, caveat=caveat)
        if package in recipe.requirements or wheel.pin in recipe.constraints:
            recipe = replace(recipe, files={**recipe.files, wheel.name: (wheel.path, wheel.digest)})
    return recipe
