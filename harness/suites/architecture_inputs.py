"""The calls of the architectures suite: which sizes are dynamic, and values such as a real caller would give."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.case.tensors import Symbolic
from harness.wire.values import Array

VOCABULARY, PAD = 256, 1
_FIRST_WORD = 4


@dataclass(frozen=True)
class Inputs:
    sizes: dict[str, tuple[int, int, int]]
    """Each dynamic size in each of three calls. An exporter is shown the first, so there they differ and exceed 1."""
    axes: Symbolic
    make: Callable[..., dict[str, Any]]
    """It takes a source of random numbers, and one call's sizes by name."""
    wider: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    """For a size whose range must be wider than its calls."""

    @property
    def dims(self) -> dict[str, tuple[int, int, int]]:
        return {name: (min(each), each[0], max(each)) for name, each in self.sizes.items()} | self.wider

    def calls(self) -> list[dict[str, Any]]:
        random = np.random.RandomState(0)  # unlike Generator, its stream is the same in every numpy release
        return [self.make(random, **{name: each[call] for name, each in self.sizes.items()}) for call in range(3)]


_BATCH = {"batch": (2, 1, 3)}
_TOKENS, _TARGETS = {0: "batch", 1: "length"}, {"decoder_input_ids": {0: "batch", 1: "target"}}


def _mask(batch: int, length: int, step: int = 1) -> Array:
    """The first row is full, and each later one ends `step` sooner."""
    return (np.arange(length) < length - step * np.arange(batch)[:, None]).astype(np.int64)


def _ids(random: Any, mask: Array) -> Array:
    return np.where(mask, random.randint(_FIRST_WORD, VOCABULARY, mask.shape), PAD).astype(np.int64)


def _normal(random: Any, *shape: int) -> Array:
    return np.asarray(random.standard_normal(shape), np.float32)


def _text(random: Any, batch: int, length: int) -> dict[str, Any]:
    mask = _mask(batch, length, step=3)
    return {"input_ids": _ids(random, mask), "attention_mask": mask}


def _targets(random: Any, batch: int, target: int) -> dict[str, Any]:
    return {"decoder_input_ids": _ids(random, np.ones((batch, target)))}


TEXT = Inputs(_BATCH | {"length": (11, 5, 24)}, {"input_ids": _TOKENS, "attention_mask": _TOKENS}, _text)
TRANSLATION = Inputs(
    TEXT.sizes | {"target": (6, 1, 9)},
    TEXT.axes | _TARGETS,
    lambda random, batch, length, target: _text(random, batch, length) | _targets(random, batch, target),
)


def cached(heads: int, key_width: int = 16, value_width: int = 16) -> Inputs:
    """For two layers: several tokens after a cache, one token after a cache, and a prompt with an empty cache."""

    def make(random: Any, batch: int, length: int, cached: int, total: int) -> dict[str, Any]:
        # A prompt padded on the left has tokens that attend to nothing, and their outputs are not defined.
        mask = _mask(batch, total, step=2)[:, :: -1 if cached else 1].copy()
        widths = key_width, value_width
        return {
            "input_ids": _ids(random, mask[:, cached:]),
            "attention_mask": mask,
            "position_ids": (mask.cumsum(1) - 1).clip(0)[:, cached:].copy(),
            "past": [tuple(_normal(random, batch, heads, cached, width) for width in widths) for _ in range(2)],
        }

    axes = {"input_ids": _TOKENS, "attention_mask": {0: "batch", 1: "total"}, "position_ids": _TOKENS}
    axes |= {f"past.{layer}.{part}": {0: "batch", 2: "cached"} for layer in range(2) for part in range(2)}
    sizes = _BATCH | {"length": (5, 1, 13), "cached": (7, 18, 0), "total": (12, 19, 13)}
    # torch.export wants `total` to range over the sums of the other two, each of which it takes to be 2 or more.
    return Inputs(sizes, axes, make, wider={"total": (4, 12, 31)})


def _images(random: Any, batch: int, height: int = 64, width: int = 64) -> dict[str, Any]:
    """Patches of colour under noise. Noise alone would pool to the same value in every image."""
    patches = _normal(random, batch, 3, 4, 4)[:, :, np.arange(height) * 4 // height][..., np.arange(width) * 4 // width]
    return {"images": np.ascontiguousarray(patches + 0.5 * _normal(random, batch, 3, height, width))}


def _padded_images(random: Any, batch: int, height: int, width: int) -> dict[str, Any]:
    mask = _mask(batch, height, step=28)[:, :, None] * _mask(batch, width, step=32)[:, None]
    return {"images": _images(random, batch, height, width)["images"] * (mask[:, None] > 0), "pixel_mask": mask}


_SIDES = {"height": (72, 64, 97), "width": (88, 65, 80)}
SQUARES = Inputs(_BATCH, {"images": {0: "batch"}}, _images)
IMAGES = Inputs(_BATCH | _SIDES, {"images": {0: "batch", 2: "height", 3: "width"}}, _images)
PADDED_IMAGES = Inputs(
    IMAGES.sizes, IMAGES.axes | {"pixel_mask": {0: "batch", 1: "height", 2: "width"}}, _padded_images
)
ONE_IMAGE = Inputs(
    _SIDES,
    {"image": {1: "height", 2: "width"}},
    lambda random, height, width: {"image": _images(random, 1, height, width)["images"][0]},
)


def _padded_sound(random: Any, batch: int, samples: int) -> dict[str, Any]:
    mask = _mask(batch, samples, step=90)
    return {"audio": _normal(random, batch, samples) * (mask > 0), "attention_mask": mask}


_SAMPLES, _SOUND = {"samples": (1600, 1201, 2400)}, {0: "batch", 1: "samples"}
SOUND = Inputs(_BATCH | _SAMPLES, {"audio": _SOUND, "attention_mask": _SOUND}, _padded_sound)
SOUND_AND_TEXT = Inputs(
    _BATCH | {"samples": (4000, 2501, 6400), "target": (6, 1, 9)},
    {"audio": _SOUND} | _TARGETS,
    lambda random, batch, samples, target: {"audio": _normal(random, batch, samples)} | _targets(random, batch, target),
)
MELS_AND_TEXT = Inputs(
    _BATCH | {"target": (6, 1, 9)},
    {"audio": {0: "batch"}} | _TARGETS,
    lambda random, batch, target: {"audio": _normal(random, batch, 16, 60)} | _targets(random, batch, target),
)
