"""Taking the answers that a command wrote out of a case file, so that a recorded golden can stand for them."""

import re
from typing import Any

import yaml

from harness.case.digests import model_digest
from harness.case.source import read_text
from harness.case.types import Case
from harness.errors import HarnessError
from harness.format.load import load_text


def without_expect(case: Case) -> tuple[str, Case]:
    """The file's text without `expect` and `oracles`, its other lines as they are; and the case that it then is."""
    text = read_text(case.path)
    try:
        root: Any = yaml.compose(text, yaml.SafeLoader)
        calls = [call for key, value in root.value if key.value == "calls" for call in value.value]
        pairs = [pair for each in (root, *calls) for pair in each.value if pair[0].value in ("expect", "oracles")]
        for key, value in sorted(pairs, key=lambda pair: -pair[0].start_mark.index):
            while isinstance(value, yaml.CollectionNode) and not value.flow_style:  # it ends after the next comment
                value = value.value[-1][1] if isinstance(value, yaml.MappingNode) else value.value[-1]
            rest = re.sub(r"\A.*\n?", "", text[value.end_mark.index :])
            text = text[: key.start_mark.index - key.start_mark.column] + rest
        after = load_text(text, case.location)
        if model_digest(after) == model_digest(case) and not any(call.expect for call in after.calls):
            return text, after
    except (HarnessError, yaml.YAMLError):
        pass
    raise HarnessError(f"cannot edit {case.path} safely; remove its `expect` and `oracles`, and record it again")
