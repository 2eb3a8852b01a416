"""What the host knows of a backend without importing the software that it drives."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Callable

if TYPE_CHECKING:
    _Tolerances = Mapping[str, tuple[float, float]]


def normalized(name: str) -> str:
    """A distribution's or a backend's name, by PEP 503."""
    return re.sub(r"[-_.]+", "-", name).lower()


@dataclass(frozen=True, eq=False)
class Backend:
    """Give every field by keyword. The backend's name is that of its entry point."""

    takes: Sequence[str]
    """Kinds of model: onnx, torch, rpc, dist."""
    packages: Sequence[str]
    """The distribution under test, then the others whose release decides what the backend does."""
    imports: Sequence[str]
    """Modules without which it counts as not installed. `a|b` means either."""
    gives: str | None = None
    """For a transform, the kind of model that it gives: onnx or torch. Any other backend runs the model."""

    options: Mapping[str, Any] = field(default_factory=dict)
    """Each option's type: bool, int, float, str, list, dict, Path, a tuple of words, a range, or a function of text."""
    required_options: Sequence[str] = ()
    open_options: bool = False
    """Options that are not listed are accepted too, for the library's own call."""
    shows_ops: bool = False
    """It takes `has_ops` and `lacks_ops`: it is a transform to ONNX, or it calls `Job.check_ops`."""
    tolerances: _Tolerances | Callable[[Mapping[str, Any]], _Tolerances] = field(default_factory=dict)
    """For a backend that is lossy by design: dtype to (rtol, atol), where a case gives no tolerance."""
    precision: Callable[[Mapping[str, Any]], str | None] | None = None
    """The dtype that it computes in with these options, where that is not the model's own."""
    rounds_like: Callable[[Mapping[str, Any], Sequence[str]], tuple[str, Mapping[str, Any]] | None] | None = None
    """Given its options and a model's operators: a float dtype as coarse as what it rounds to there by design, and
    the options that turn that off."""
    skips_steps: bool = False
    """By design, it does not round a convolution's quantized result where that goes into a quantized sum."""
    as_shipped: Callable[[Mapping[str, Any]], Mapping[str, Any]] | None = None
    """Given the user's options, those with which it runs as it would on this machine without the harness."""
    dynamic_options: Mapping[str, Any] = field(default_factory=dict)
    """Options that a command adds for a model with dynamic sizes, if the backend does not read a job's `dims`."""
    timeout: float = 60

    control_models: Mapping[str, str] = field(default_factory=dict)
    """Kind to the text of a model that doubles the two floats in `x`, if the backend cannot take the usual one."""
    route_options: Sequence[str] = ()
    """Options that choose a code path and fit any model. The control model is run with the target's values."""
    control_options: Mapping[str, Any] = field(default_factory=dict)
    """Options that the control model is always run with."""
    witness: bool = False
    """It is independent enough to confirm a golden where the oracles cannot."""

    gpu: str = "never"
    """When it uses a GPU: never, asked (by `--device cuda`), or found (whenever there is one).

    builds: when asked, and otherwise it still builds for one, so its bugs are the same on either device.
    """
    on_cpu: Callable[[Mapping[str, Any]], bool] | None = None
    """Whether these options keep it on the CPU all the same."""
    on_gpu: Callable[[Mapping[str, Any]], bool] | None = None
    """Whether these options ask for a GPU themselves, so that a feature which is missing there is a failure."""
    environ: Mapping[str, str] = field(default_factory=dict)
    """Variables that are set before anything is imported, such as one that turns telemetry off."""
    needs_seeding: bool = True
    """False where only compiled code computes, so that jobs need not load and seed Python's random generators."""
    stateless: bool = False
    """No job changes what a later one with the same options sees, so generated ONNX models may share a process."""

    companions: Sequence[str] = ()
    """Distributions that a pinned environment needs although some release does not declare them."""
    needs_for: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a kind of model, the distributions that it needs only for that kind."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other distributions that share the releases of one of `packages`, such as a GPU build: name to package."""
    also_called: Mapping[str, str] = field(default_factory=dict)
    """What people write for the backend or for one of `packages`, to that name. For the corpus page's search."""
    either: Sequence[str] = ()
    """Those of `packages` that stand in for one another, with releases of their own. The first imported counts."""
    self_reporting: Sequence[str] = ()
    """Packages whose `__version__` is right even in a source build. For others the metadata is asked first."""
    to_install: Sequence[str] = ()
    """What to tell a user who lacks it to install, if not its own package."""
    wheels_for: Sequence[str] = ()
    """The platforms that it can be installed on, as in `linux-x86_64` and `macos-aarch64`, if not all."""
    extra: str | None = None
    """The extra of repro-harness that installs it."""

    @property
    def package(self) -> str:
        return self.packages[0]

    @property
    def modules(self) -> list[str]:
        """Every module that `imports` names."""
        return [module for either in self.imports for module in either.split("|")]

    def tolerances_with(self, options: Mapping[str, Any]) -> _Tolerances:
        return self.tolerances(options) if callable(self.tolerances) else self.tolerances

    def package_name(self, distribution: str) -> str:
        return self.aliases.get(normalized(distribution), normalized(distribution))

    def distributions(self, package: str) -> list[str]:
        """Every distribution that `package` may be installed as."""
        return [package, *(name for name, same in self.aliases.items() if same == package)]
