"""One dense tensor as `torch.save` writes it. Its pickle is only listed, never run."""

import io
import itertools
import pickletools
import zipfile
from typing import Any

import numpy as np

from harness.case import dtypes
from harness.wire.values import value_dtype

_REBUILDERS = ("torch._utils _rebuild_tensor_v2", "torch._utils _rebuild_tensor_v3")
_INTEGERS = ("BININT", "BININT1", "BININT2", "LONG1")
_STORAGES = {
    **{"Double": "float64", "Float": "float32", "Half": "float16", "BFloat16": "bfloat16", "Bool": "bool"},
    **{"Long": "int64", "Int": "int32", "Short": "int16", "Char": "int8", "Byte": "uint8"},
    **{"ComplexFloat": "complex64", "ComplexDouble": "complex128"},
}


def read_saved_tensor(data: bytes) -> Any:
    """Raises ValueError for anything else."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    ops = [(op.name, argument) for op, argument, _ in pickletools.genops(members["data.pkl"])]
    names = [str(argument) for op, argument in ops if op == "GLOBAL"]
    after_storage = list(itertools.dropwhile(lambda op: op[0] != "BINPERSID", ops))
    has_flags = any(op == "BINUNICODE" for op, _ in after_storage)  # such as a negation that is still to be done
    if names[0] not in _REBUILDERS or has_flags or members.get("byteorder", b"little") != b"little":
        raise ValueError("a torch value that is no plain, dense tensor; save it as a numpy array")
    # The first form names a type of storage, and the second ends with a dtype.
    is_first = names[0] == _REBUILDERS[0]
    spelled = _STORAGES[names[1].split()[1].removesuffix("Storage")] if is_first else names[-1].split()[1]
    dtype = value_dtype(dtypes.canonical(spelled))
    offset, *numbers = (int(str(argument)) for op, argument in after_storage if op in _INTEGERS)
    shape, steps = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
    if 0 in shape:
        return np.zeros(shape, dtype)
    strides = [step * dtype.itemsize for step in steps]
    return np.ndarray(shape, dtype, members["data/0"], offset * dtype.itemsize, strides).copy()  # it checks the bounds
