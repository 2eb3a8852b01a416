"""A wheel on this machine, which a command line may name in place of a release."""

import re
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from harness.errors import UsageError
from harness.files import digest_of


@dataclass(frozen=True)
class LocalWheel:
    given: str
    """As it was typed."""
    path: Path
    name: str
    version: str
    python: str | None
    """The one that it was built for, if not for several."""
    digest: str
    """A build seldom changes its name or its version, so only this tells two apart."""

    @property
    def pin(self) -> str:
        return f"{self.name}=={self.version}"


def names_a_wheel(text: str) -> bool:
    return text.endswith(".whl") and "://" not in text


def read_wheel(text: str) -> LocalWheel:
    path = Path(text).expanduser().absolute()
    try:
        digest = digest_of(path)
        name, version, _, tags = parse_wheel_filename(path.name)
    except OSError as error:
        raise UsageError(f"--with: cannot read {text}: {error.strerror}") from error
    except InvalidWheelFilename as error:
        raise UsageError(f"--with: {text} must keep a wheel's name, as in NAME-1.0-py3-none-any.whl") from error
    minors = {found[1] for tag in tags if (found := re.match(r"cp3(\d+)", tag.abi))}
    return LocalWheel(text, path, name, str(version), f"3.{minors.pop()}" if len(minors) == 1 else None, digest)
