"""Keeping tokens out of what is shown and stored. Any part of a URL after its host may be one."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

_URL = re.compile(
    r"(?i)\b(?!file:)([a-z][a-z0-9+.-]{0,30}://)(?:[^\s/]*@)?([^\s/?#`'\"<>),]*)(\S*?)(?=[`'\">),.:;]*(?:\s|$))"
)
_SHORTEST = 6  # a shorter part is a word, such as `pypi` or `whl`


def without_tokens(text: str, secrets: Iterable[str] = ()) -> str:
    """Each URL is cut to its host. `secrets` are hidden wherever they stand, as when pip quotes a path alone."""
    text = _URL.sub(lambda found: found[1] + found[2] + (found[3] if found[3] in ("", "/") else "/***"), text)
    spellings = {form for each in secrets for form in (each, unquote(each), quote(each, safe="")) if form}
    for secret in sorted(spellings, key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


def secrets_in(url: str) -> set[str]:
    """All but the scheme and the host, whole and in parts."""
    user, _, rest = url.split("://", 1)[-1].rpartition("@")
    after_host = re.sub(r"^[^/?#]*", "", rest)
    parts = [*user.split(":", 1), *re.split(r"[?#]", after_host), *re.split(r"[/?#&=;:@]", f"{user}/{after_host}")]
    return {part for part in parts if len(part) >= _SHORTEST and part.strip("/") != "simple"}
