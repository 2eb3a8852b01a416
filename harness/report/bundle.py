"""One HTML file that works offline, from the files in page/ and some data."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Sequence
from importlib import resources
from string import Template
from typing import Any

from harness.text import printable

_WEB_ADDRESS = re.compile(r"https?://[^\s/\\]\S*", re.IGNORECASE)
# These know nothing of runs, and every page has them.
_SHARED_SCRIPTS = ("dom", "address", "search", "filters", "paged", "panel", "legend", "strip")


def bundle(name: str, scripts: Sequence[str], title: str, data: dict[str, Any]) -> str:
    """`name` is the page's own folder, which has body.html, style.css, `scripts`, and main.js to run after them."""
    style = _read("base.css", f"{name}/style.css")
    own = (f"{name}/{each}" for each in (*scripts, "main"))
    script = '"use strict";\n' + _read(*(f"{each}.js" for each in (*_SHARED_SCRIPTS, *own)))
    # With no `<` left, nothing in the data can end its element. The script only ever makes text nodes of it.
    text = json.dumps(_safe(data), separators=(",", ":")).replace("<", "\\u003c")
    policy = f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'; base-uri 'none'"
    page = Template(_read("frame.html").replace("$body\n", _read(f"{name}/body.html")))
    return page.substitute(title=html.escape(title), policy=policy, style=style, script=script, data=text)


def source(url: str) -> tuple[str, bool]:
    """With whether it may become a link."""
    return url, bool(_WEB_ADDRESS.fullmatch(url)) and url == printable(url)


def _read(*names: str) -> str:
    return "\n".join((resources.files("harness.report") / "page" / name).read_text("utf-8") for name in names)


def _safe(value: Any) -> Any:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {key: _safe(item) for key, item in value.items()}
    return list(map(_safe, value)) if isinstance(value, list | tuple) else value


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
