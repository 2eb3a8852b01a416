"""One call of what a backend made of a torch model, as statements of a `drive`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.autograd import forward_ad

from harness.backend_kit.torch_models import to_plain
from harness.recording.handed import digest_of
from harness.recording.torch import modes, settings
from harness.recording.torch.arguments import Arguments, as_inputs
from harness.recording.torch.model import PARAMETER, ScriptModel
from harness.recording.torch.probe import aside
from harness.recording.torch.tape import Aftermath
from harness.recording.torch.transforms import DIRECTLY, Through
from harness.recording.torch.values import (
    Traits,
    comparable,
    fingerprint,
    is_ordinary,
    storage_of,
    tensors_in,
    traits_of,
)

# As one tensor, since a gradient that cancels to zero, as that of a bias before a norm does, has no scale of its own.
_GRADIENTS = "torch.cat([w.grad.to_dense().flatten() for w in {}.parameters() if w.grad is not None])"
_FAR = 0.05
_FORWARD_AD = "torch.autograd.forward_ad"
_TANGENTS = f"tangents = [{_FORWARD_AD}.unpack_dual(each).tangent for each in torch.utils._pytree.tree_leaves(out)]"
_MINDS_ALIASES = re.compile(
    r"data_ptr|\b_base\b|storage\(|is_set_to|\w\]? is (not )?(?!None|True|False|not)\w+\s*[,)}\n]"
)
_MINDS_TYPES = re.compile(r"(?<!\.)\btype\(|isinstance\(.*(?i:tuple|list|dict)|__class__|\.layout\b|\.is_sparse")
_MODES = {
    ("grad mode", "torch.is_grad_enabled()"): torch.is_grad_enabled,
    ("default dtype", "str(torch.get_default_dtype())"): lambda: str(torch.get_default_dtype()),
    ("deterministic", "torch.are_deterministic_algorithms_enabled()"): torch.are_deterministic_algorithms_enabled,
}


class Effects(NamedTuple):
    """What a call did."""

    out: str = "out"
    changed: dict[str, str] = {}  # noqa: RUF012
    """For each place that it changed, an expression that a case can compare."""
    aliases: frozenset[tuple[str, str, bool]] = frozenset()
    """Two tensors that share memory afterwards, and whether they are one object."""
    raised: str | None = None
    draws: bool = False
    is_nested: bool = False
    """It called something else that the script had compiled."""
    traits: Traits = {}  # noqa: RUF012
    """The types in its result, the order of its dicts and the like, and torch's modes afterwards."""
    dtypes: tuple[str, ...] = ()
    """Of the tensors that it returns."""
    values: tuple[Any, ...] = ()
    """Of those that are ordinary, in float64, where the backend shares the model's state."""


class Call:
    def __init__(
        self,
        model: ScriptModel,
        args: Any,
        kwargs: dict[str, Any],
        through: Through,
        sees_state: bool,
        is_live: bool,
        own_modes: list[Any],
    ) -> None:
        assert model.lifter
        self.model, self.args, self.kwargs, self._sees_state = model, args, kwargs, sees_state
        self._is_live, self._through = is_live, through
        named, has_parameters = model.named(args, kwargs, through)
        self.arguments = Arguments(model.lifter, named)
        self.inputs = as_inputs(named) if has_parameters and through is DIRECTLY else None
        """As a case with no `drive` holds them."""
        self.by_name = as_inputs(named, is_exact=False)
        self._modes = own_modes
        self.contexts = settings.contexts() + [model.lifter.spell(mode, "mode") for mode in own_modes]
        self._duals = self._as_duals()
        self.before: list[str] = []
        """What the script changed since the call before."""
        sources = list(self.arguments.sources.items())
        given = [source for _, source in sources[: len(args)]] + [f"{k}={source}" for k, source in sources[len(args) :]]
        self._call = f"out = {through.spelled(model.lifter, PARAMETER, given)}"
        self.digest = digest_of([self.arguments.inputs, self.arguments.lines, self._call, self.contexts])
        self.eager, self.real = Effects(), Effects()
        self.aftermath: Aftermath | None = None
        self.answers: dict[str, Any] = {}
        self.fed: list[Any] = []
        """The answers of a runtime that takes arrays."""
        self._gradients: dict[str, Any] | None = None
        self.is_example = False
        """It was shown to an exporter, and perhaps never made."""
        self.has_failed = False
        """The backend raised an ordinary error, and no assertion of its own."""
        places = self._places()
        self.needs_gradients = torch.is_grad_enabled() and any(map(_learns, places.values()))
        self._fresh_leaves = {
            n: each for n, each in self.arguments.leaves.items() if each is not None and each.grad is None
        }
        self._weights = [name for name, each in places.items() if _learns(each) and name not in named]
        self._was: dict[str, Any] = {}
        self._tensors = [name for name, each in places.items() if isinstance(each, torch.Tensor)]

    def _as_duals(self) -> list[str]:
        """For forward-mode AD: statements that give the inputs their tangents."""
        if forward_ad._current_level < 0:
            return []
        self.contexts.append(f"{_FORWARD_AD}.dual_level()")
        tensors = {name: each for name, each in self.arguments.variables.items() if is_ordinary(each)}
        tangents = {name: forward_ad.unpack_dual(each).tangent for name, each in tensors.items()}
        names = {n: self.arguments.add_input(f"{n}_tangent", each) for n, each in tangents.items() if each is not None}
        return [f"{name} = {_FORWARD_AD}.make_dual({name}, {tangent})" for name, tangent in names.items()]

    def _places(self) -> dict[str, Any]:
        found = {**(self.model.places() if self._sees_state else {}), **self.arguments.variables}
        return {**found, **{f"{name}.grad": each.grad for name, each in found.items() if _learns(each)}}

    def ask_eager(self) -> None:
        def run() -> Effects:
            self.start()
            drawn = torch.get_rng_state()
            try:
                with modes.inside(self._modes):
                    out = self._through.applied(self.model.eager)(*self.args, **self.kwargs)
            except Exception as error:
                return Effects(raised=str(error).strip().partition("\n")[0] or type(error).__name__)
            draws = not torch.equal(drawn, torch.get_rng_state())
            return self._effects(out)._replace(draws=draws, is_nested=self.model.recorder.has_met_compiled)

        self.eager = aside(self.model.recorder, run) or Effects()

    def forget_state(self, keeps_tensors: bool) -> bool:
        """For a backend's product that lacks some of the model's attributes. Returns whether a change is then lost."""
        own = re.compile(rf"(order of )?(getattr\()*{PARAMETER}\b")
        kept = [*self._tensors, *(f"{name}.grad" for name in self._tensors)] * keeps_tensors
        changed = {name: each for name, each in self.eager.changed.items() if name in kept or not own.match(name)}
        is_lost, self.eager = changed != self.eager.changed, self.eager._replace(changed=changed)
        return is_lost

    def start(self) -> None:
        self._was = {name: fingerprint(value) for name, value in self._places().items()}

    def _effects(self, out: Any) -> Effects:
        places = self._places().items()
        changed = {name: comparable(name, each) for name, each in places if fingerprint(each) != self._was.get(name)}
        ordered = [name for name, each in places if name in changed and isinstance(each, dict) and len(each) > 1]
        changed.update({f"order of {name}": f"list(map(str, {name}))" for name in ordered})
        outputs = list(tensors_in(out, "out"))
        others = [
            *outputs,
            *(pair for name, each in self.arguments.variables.items() for pair in tensors_in(each, name)),
        ]
        pairs = ((one, other) for index, one in enumerate(outputs) for other in others[index + 1 :])
        aliases = [(a, b, x is y) for (a, x), (b, y) in pairs if storage_of(x) and storage_of(x) == storage_of(y)]
        traits = {**traits_of("out", out), **{mode: read() for mode, read in _MODES.items()}}
        dtypes = tuple(str(each.dtype) for _, each in outputs)
        real = (each for _, each in outputs if self._is_live and is_ordinary(each) and not each.is_complex())
        values = tuple(to_plain(each.detach().double()) for each in real)
        return Effects(comparable("out", out), changed, frozenset(aliases), traits=traits, dtypes=dtypes, values=values)

    @property
    def is_far_from_eager(self) -> bool:
        """By more than any rounding."""
        pairs = zip(self.real.values, self.eager.values) if not self.eager.draws else ()
        return not all(
            real.shape == eager.shape
            and np.allclose(real, eager, 0, _FAR * np.abs(eager[np.isfinite(eager)]).max(initial=1e-3), equal_nan=True)
            for real, eager in pairs
        )

    def _other_traits(self) -> list[tuple[str, str]]:
        """Those in which the backend's result was not eager's."""
        real, eager = self.real.traits, self.eager.traits
        both = [key for key in {**eager, **real} if (key in real and key in eager) or key[1].startswith("getattr(")]
        return [key for key in both if real and eager and repr(real.get(key)) != repr(eager.get(key))]

    def unseen_traits(self) -> list[str]:
        """Those that the case may not show: a `with` sets a mode back, and an exporter changes containers by design."""
        minds_types = not self._is_live and _MINDS_TYPES.search("".join(self.model.recorder.files.values()))
        return [f"the {key[0]} after the call" for key in self._other_traits() if key in _MODES or minds_types]

    def returned(self, out: Any, owner: Any) -> Aftermath:
        assert self.model.lifter
        self.real = self._effects(out)
        weights = {id(each): name for name, each in self._places().items() if isinstance(each, torch.Tensor)}
        self.aftermath = Aftermath(owner, self.model.lifter, self.arguments, out, weights)
        self.aftermath.after_backward = self._note_gradients
        self.aftermath.watches_inputs = self.real.aliases != self.eager.aliases
        self.answers = {source: to_plain(each) for source, each in self.aftermath.outputs.items()}
        return self.aftermath

    @property
    def after(self) -> list[str]:
        return self.aftermath.statements() if self.aftermath else []

    @property
    def has_backward(self) -> bool:
        return any(".backward(" in line for line in self.after)

    @property
    def _is_changed_in_place(self) -> bool:
        return any(".backward(" not in line and "autograd.grad(" not in line for line in self.after)

    def is_overwritten(self) -> bool:
        """Whether an output has changed since, although the script did not touch it."""
        outputs = self.aftermath.outputs if self.aftermath and not self.after else {}
        own = (source for source in outputs if not any(source == first for first, _, _ in self.real.aliases))
        return any(fingerprint(outputs[source]) != digest_of(self.answers[source]) for source in own)

    def seen(self, with_gradients: bool) -> list[Any]:
        """Arrays that the script got, and that the case should give too."""
        if self._is_changed_in_place or self.eager.draws or self.eager.raised or self.eager.out != "out":
            return []
        gradients = self._gradients if with_gradients and len(self.after) == 1 else None
        return [*self.answers.values(), *self.fed, *(gradients or {}).values()]

    def _note_gradients(self) -> None:
        """Right after the first backward pass, since the script may go on to add to them."""
        if self.has_backward and self._gradients is None:
            grads = {name: each.grad for name, each in self._fresh_leaves.items() if is_ordinary(each.grad)}
            self._gradients = to_plain(grads)

    def statements(self) -> list[str]:
        lines = [*self.before, *self.arguments.lines, *["torch.manual_seed(0)"] * self.eager.draws]
        call = [*self._duals, self._call, *[_TANGENTS] * bool(self._duals)]
        call = [f"with {', '.join(self.contexts)}:", *(f"    {line}" for line in call)] if self.contexts else call
        return [*lines, *call, *self.after]

    def shown(self) -> dict[str, str]:
        """What the `drive` returns, by name."""
        found = {
            "out": self.real.out if self.eager.raised else self.eager.out,
            **self.real.changed,
            **self.eager.changed,
        }
        found.update({"tangents": "tangents"} if self._duals else {})
        found.update(self._other_traits() if self._is_live else ())
        if self._is_changed_in_place:
            found.update({name: name for name, each in self.arguments.variables.items() if is_ordinary(each)})
        if self.has_backward:
            found.update({f"{name}.grad": f"{name}.grad" for name in self.arguments.leaves})
            found.update({f"{name}.grad": f"{name}.grad" for name in self._weights})
        for root in self._modules() if self._is_live else ():  # an exported module has its weights in another order
            own = [name for name in found if re.match(rf"(getattr\()*{root}\b.+\.grad$", name)]
            if len(own) > 1:
                found = {name: source for name, source in found.items() if name not in own}
                found[f"{root}.grad"] = _GRADIENTS.format(root)
        if (
            not self.eager.raised
            and self.aftermath
            and _MINDS_ALIASES.search("".join(self.model.recorder.files.values()))
        ):
            for one, other, _ in self.real.aliases ^ self.eager.aliases:
                found[f"{one} is {other}"] = f"{one} is {other}"
                found[f"{one} shares with {other}"] = " == ".join(
                    f"{x}.untyped_storage().data_ptr()" for x in (one, other)
                )
        return {**found, **(self.aftermath.shown if self.aftermath else {})}

    def _modules(self) -> list[str]:
        assert self.model.lifter
        others = (name for name, read in self.model.lifter.variables.items() if isinstance(read(), torch.nn.Module))
        return [*[PARAMETER] * self.model.is_module, *others]

    def fresh_start(self) -> list[str]:
        """So that a call's gradients are its own, and can be judged by themselves."""
        is_learning = self.has_backward and any(PARAMETER in name for name in self._weights)
        return [f"{PARAMETER}.zero_grad()"] * is_learning

    def is_plain(self, minds_gradients: bool) -> bool:
        """Whether a case with no `drive` makes the same call. That one runs without gradients."""
        is_bare = not (self.before or self.after or self.arguments.has_layout or self.eager.draws)
        has_context = self.contexts not in ([], ["torch.no_grad()"]) or (minds_gradients and self.needs_gradients)
        return self.inputs is not None and is_bare and not has_context and self.shown() == {"out": "out"}


def _learns(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.requires_grad and value.is_leaf
