"""A script that asks for CUDA, made to ask for the CPU."""

import re

_CHOOSES = re.compile(r"\b(if|and) +(torch\.)?cuda\.is_available\(\)")
_CHANGES = {
    r"""(["'])cuda(:\d+|:\{[^{}]*\})?\1""": r"\1cpu\1",
    r"\.cuda\([^()\n]*\)": ".cpu()",
    r"\.is_cuda\b": ".is_cpu",
    r"\btorch\.cuda\.(?=(synchronize|set_device|current_device|amp\.autocast)\b)": "torch.cpu.",
    r"\btorch\.cuda\.(?=\w+Tensor\b)": "torch.",
    r"\btorch\.cuda\.(get_device_(name|capability)|reset_peak_memory_stats|(max_)?memory_allocated)\(": "int(",
    r"\b(assert|not) +torch\.cuda\.is_available\(\)": r"\1 True",
}


def on_cpu(text: str) -> str:
    """One that makes do without a GPU is left as it is. Each line keeps its number."""
    is_chosen = _CHOOSES.search(text)
    lines = text.split("\n")
    # Beside such a choice, only a line that no condition guards can insist on CUDA.
    places = [n for n, line in enumerate(lines) if not is_chosen or not (line[:1].isspace() or "is_available" in line)]
    for number in places:
        for old, new in _CHANGES.items():
            lines[number] = re.sub(old, new, lines[number])
    return "\n".join(lines)


def would_choose_cuda(text: str) -> bool:
    return bool(_CHOOSES.search(text))
