"""RNN, GRU and LSTM. onnx's own ignore sequence lengths, activations and clipping."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable

import numpy as np

from harness.backends.onnx_reference.operators.activations import sigmoid
from harness.backends.onnx_reference.operators.registry import call, operator, refuse
from harness.wire.values import Array

_ACTIVATIONS: dict[str, Any] = {"sigmoid": sigmoid, "tanh": np.tanh, "relu": lambda x: np.maximum(x, 0)}


def _unrolled(
    cell: Callable[..., list[Array]],
    defaults: list[str],
    x: Array,
    w: Array,
    r: Array,
    bias: Array,
    lengths: Array,
    initial: list[Array],
    *,
    hidden_size: int = 0,
    direction: str = "forward",
    layout: int = 0,
    activations: Sequence[str] = (),
) -> Any:
    """`cell` takes the direction's index and activations, its terms from the input and from R, and the state."""
    names = [name.lower() for name in activations or defaults * len(w)]
    refuse(activations=set(names) - set(_ACTIVATIONS), hidden_size=hidden_size not in (0, r.shape[2]))
    x, *initial = (each.swapaxes(0, 1) if layout and each is not None else each for each in (x, *initial))
    (steps, batch, _), size = x.shape, r.shape[2]
    refuse(a_sequence_length_of_zero=lengths is not None and not lengths.all())  # its final state is unspecified
    biases = np.zeros((len(w), 2, w.shape[1]), x.dtype) if bias is None else bias.reshape(len(w), 2, -1)
    y, finals = np.zeros((steps, len(w), batch, size), x.dtype), []
    for way in range(len(w)):
        functions = [_ACTIVATIONS[name] for name in names[way * len(defaults) :][: len(defaults)]]
        state = [np.zeros((batch, size), x.dtype) if each is None else each[way] for each in initial]
        terms = x @ w[way].T + biases[way, 0]
        for step in range(steps)[:: -1 if way or direction == "reverse" else 1]:
            new = cell(way, functions, terms[step], state[0] @ r[way].T + biases[way, 1], *state)
            is_live = True if lengths is None else step < lengths[:, None]
            y[step, way] = np.where(is_live, new[0], 0)
            state = [np.where(is_live, after, before) for after, before in zip(new, state)]
        finals.append(state)
    return (y.transpose(2, 0, 1, 3) if layout else y, *(np.stack(each, layout) for each in zip(*finals)))


@operator("RNN")
def rnn(
    x: Array, w: Array, r: Array, bias: Array = None, lengths: Array = None, h: Array = None, **attributes: Any
) -> Any:
    def cell(_: int, functions: Any, of_x: Array, of_h: Array, h: Array) -> list[Array]:
        return [functions[0](of_x + of_h)]

    return call(_unrolled, cell, ["tanh"], x, w, r, bias, lengths, [h], **attributes)


@operator("GRU")
def gru(
    x: Array,
    w: Array,
    r: Array,
    bias: Array = None,
    lengths: Array = None,
    h: Array = None,
    *,
    linear_before_reset: int = 0,
    **attributes: Any,
) -> Any:
    size = r.shape[2]

    def cell(way: int, functions: Any, of_x: Array, of_h: Array, h: Array) -> list[Array]:
        update, reset = np.split(functions[0](of_x[:, :-size] + of_h[:, :-size]), 2, 1)
        if linear_before_reset:
            kept = reset * of_h[:, -size:]
        else:
            kept = (reset * h) @ r[way, -size:].T + (0 if bias is None else bias[way, -size:])
        return [(1 - update) * functions[1](of_x[:, -size:] + kept) + update * h]

    return call(_unrolled, cell, ["sigmoid", "tanh"], x, w, r, bias, lengths, [h], **attributes)


@operator("LSTM")
def lstm(
    x: Array,
    w: Array,
    r: Array,
    bias: Array = None,
    lengths: Array = None,
    h: Array = None,
    c: Array = None,
    peepholes: Array = None,
    *,
    input_forget: int = 0,
    **attributes: Any,
) -> Any:
    refuse(input_forget=input_forget)

    def cell(way: int, functions: Any, of_x: Array, of_h: Array, h: Array, c: Array) -> list[Array]:
        (gate, candidate, output), (i, o, f, new) = functions, np.split(of_x + of_h, 4, 1)
        peep_i, peep_o, peep_f = (0, 0, 0) if peepholes is None else np.split(peepholes[way], 3)
        c = gate(f + peep_f * c) * c + gate(i + peep_i * c) * candidate(new)
        return [gate(o + peep_o * c) * output(c), c]

    return call(_unrolled, cell, ["sigmoid", "tanh", "tanh"], x, w, r, bias, lengths, [h, c], **attributes)
