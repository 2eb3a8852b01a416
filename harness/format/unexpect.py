"""Taking the answers that a command wrote out of a case file, so that a recorded golden can stand for them."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from harness.case.digests import model_digest
from harness.case.types import Case
from harness.errors import HarnessError
from harness.format.edit import comments_in, decoded
from harness.format.load import load_text


@dataclass(frozen=True)
class WithoutExpect:
    case: Case
    data: bytes
    """The file without `expect` and `oracles`. Its comments, other lines and encoding are as they were."""
    removed: list[str]

    def again(self) -> "WithoutExpect":
        """From the file as it is now, since its author may have gone on editing while the oracles ran."""
        now = without_expect(self.case)
        if now.removed != self.removed:
            raise HarnessError(f"the `expect` of {self.case.path} was changed while this ran, so it was left there")
        return now


def without_expect(case: Case) -> WithoutExpect:
    try:
        (text, encode), removed = decoded(case.path.read_bytes()), []
        newline = "\r\n" if "\r\n" in text else "\n"
        root: Any = yaml.compose(text, yaml.SafeLoader)
        calls = [call for key, value in root.value if key.value == "calls" for call in value.value]
        pairs = [pair for each in (root, *calls) for pair in each.value if pair[0].value in ("expect", "oracles")]
        for key, value in sorted(pairs, key=lambda pair: -pair[0].start_mark.index):
            removed.append(yaml.serialize(value))
            while isinstance(value, yaml.CollectionNode) and not value.flow_style:  # it ends after the next comment
                value = value.value[-1][1] if isinstance(value, yaml.MappingNode) else value.value[-1]
            start, rest = key.start_mark.index, re.sub(r"\A.*\n?", "", text[value.end_mark.index :])
            indent = " " * key.start_mark.column
            comments = "".join(indent + each + newline for each in comments_in(text, start, len(text) - len(rest)))
            text = text[: start - len(indent)] + comments + rest
        after = load_text(text, case.location)
        if model_digest(after) == model_digest(case) and not any(call.expect for call in after.calls):
            return WithoutExpect(after, encode(text), removed)
    except (HarnessError, OSError, ValueError, AttributeError, yaml.YAMLError):
        pass
    raise HarnessError(
        f"cannot edit {case.path} safely, or its model was changed while this ran; "
        "remove its `expect` and `oracles`, and record it again"
    )
