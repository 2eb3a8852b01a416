"""The indexes that the user's own uv would use. Its other settings could move a pin, or send an install elsewhere."""

import functools
import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from packaging.markers import Marker

from harness.backend_kit.description import normalized
from harness.errors import HarnessError

Index = dict[str, Any]
"""A table of `[[index]]`."""
Table = dict[str, Any]

VARIABLES = (
    *("UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS", "UV_INDEX_STRATEGY"),
    *("UV_CONFIG_FILE", "UV_NO_CONFIG", "UV_PROJECT", "UV_WORKING_DIR"),
)
"""Those that are read here, so that uv need not see them."""
_INDEX_KEYS = ("name", "url", "default", "explicit", "format", "authenticate", "ignore-error-codes", "cache-control")
_NETWORK = ("keyring-provider", "allow-insecure-host", "native-tls", "system-certs", "offline", "cache-dir")
_PROXIES = ("http-proxy", "https-proxy", "no-proxy")


@dataclass(frozen=True, repr=False)
class UvSettings:
    indexes: list[Index]
    links: list[str]
    no_index: bool
    strategy: str | None
    own_indexes: dict[str, Index]
    network: Table


def is_true(text: str | None) -> bool:
    return (text or "").lower() in ("1", "true", "t", "yes", "y", "on")


def read() -> UvSettings:
    try:
        return _read()
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise HarnessError(f"uv's settings are not valid ({type(error).__name__}); `uv pip list` says where") from None


def _read() -> UvSettings:
    here = Path(os.environ.get("UV_WORKING_DIR", "")).absolute()
    project = here / os.environ.get("UV_PROJECT", "")
    variables, files = _placed(_from_variables(), here), list(_files(project))
    tables = [variables, *(file.get("pip", {}) for file in files), *files]

    def first(key: str, among: list[Table] = tables) -> Any:
        return next((table[key] for table in among if key in table), None)

    def joined(key: str, among: list[Table] = tables) -> list[Any]:
        return [item for table in among for item in table.get(key, ())]

    indexes: list[Index] = []
    for among in (tables[:1], tables[1:]):
        indexes += [{key: index[key] for key in _INDEX_KEYS if key in index} for index in joined("index", among)]
        indexes += [{"url": url} for url in joined("extra-index-url", among)]
        indexes += [{"url": url, "default": True} for url in [first("index-url", among)] if url]
    named = {index["name"]: index for index in reversed(indexes) if "name" in index}
    indexes = [index for index in indexes if named.get(index.get("name"), index) is index]
    tied = {package: named[name] for package, name in _tied_packages(project) if name in named}
    network = {key: value for key in (*_NETWORK, *_PROXIES) if (value := first(key)) is not None}
    return UvSettings(indexes, joined("find-links"), bool(first("no-index")), first("index-strategy"), tied, network)


def with_login(index: Index) -> str:
    """Its URL, with the name and password that uv would take from the environment."""
    prefix = "UV_INDEX_" + re.sub(r"\W", "_", index.get("name", "")).upper()
    user, password = (quote(os.environ.get(f"{prefix}_{part}", ""), safe="") for part in ("USERNAME", "PASSWORD"))
    url: str = index["url"]
    return re.sub(r"://([^/]*@)?", f"://{user}:{password}@", url, count=1) if user or password else url


def _from_variables() -> Table:
    def index(text: str) -> Index:
        found = re.fullmatch(r"([\w.-]+)=(.*)", text)
        return {"name": found[1], "url": found[2]} if found else {"url": text}

    def words(name: str) -> list[str]:
        return os.environ.get(name, "").split()

    table = {
        "index": [
            *(index(text) | {"default": True} for text in words("UV_DEFAULT_INDEX")),
            *map(index, words("UV_INDEX")),
        ],
        "extra-index-url": words("UV_EXTRA_INDEX_URL"),
        "index-url": os.environ.get("UV_INDEX_URL"),
        "find-links": [link for link in os.environ.get("UV_FIND_LINKS", "").split(",") if link],
        "index-strategy": os.environ.get("UV_INDEX_STRATEGY"),
        "keyring-provider": os.environ.get("UV_KEYRING_PROVIDER"),
        "allow-insecure-host": words("UV_INSECURE_HOST"),
    }
    return {key: value for key, value in table.items() if value}


def as_url(text: str, folder: Path) -> str:
    if "://" in text or text.startswith("file:"):
        return text
    path = folder / os.path.expanduser(text)
    if re.match(r"\w[^/]*[.:@][^/]*/", text) and not os.path.exists(path):  # as a path, it would be shown whole
        raise HarnessError("an index or find-links setting is neither a folder nor a URL; is `https://` missing?")
    return path.as_uri()


def _placed(table: Table, folder: Path) -> Table:
    """With a URL for each path, which is relative to the file that names it."""
    url = functools.partial(as_url, folder=folder)
    changes: Table = {key: list(map(url, table[key])) for key in ("extra-index-url", "find-links") if key in table}
    changes |= {"index-url": url(table["index-url"])} if "index-url" in table else {}
    changes["index"] = [index | {"url": url(index["url"])} for index in table.get("index", ())]
    return table | changes | ({"pip": _placed(table["pip"], folder)} if "pip" in table else {})


def _files(project: Path) -> Iterator[Table]:
    """The project's, the user's and the system's."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        yield _placed(_toml(Path(chosen)), Path(chosen).absolute().parent)
    elif not is_true(os.environ.get("UV_NO_CONFIG")):
        start = [project, *_projects(project)][-1]  # the workspace's root
        own = [folder / name for folder in (start, *start.parents) for name in ("uv.toml", "pyproject.toml")]
        user = [Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "uv", "uv.toml")]
        shared = [*(os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc"]
        system = [] if is_true(os.environ.get("UV_NO_SYSTEM_CONFIG")) else [Path(at, "uv", "uv.toml") for at in shared]
        for paths in (own, user, system):
            for path in paths:
                if (table := _uv_table(path)) is not None:
                    yield _placed(table, path.absolute().parent)
                    break


def _toml(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:  # to go on without it could take a private name from a public index
        raise HarnessError(f"cannot read uv's settings in {path}: {error}") from error


def _uv_table(path: Path) -> Table | None:
    if not os.path.isfile(path):
        return None
    return _toml(path).get("tool", {}).get("uv") if path.name == "pyproject.toml" else _toml(path)


def _projects(start: Path) -> list[Path]:
    """The nearest project's folder, and then that of the workspace which it is a member of."""
    found = [folder for folder in (start, *start.parents) if os.path.isfile(folder / "pyproject.toml")][:2]
    workspace = (_uv_table(found[1] / "pyproject.toml") or {}).get("workspace", {}) if found[1:] else {}

    def is_among(key: str) -> bool:
        return any(found[0] in found[1].glob(pattern) for pattern in workspace.get(key, ()) if pattern != ".")

    return found if is_among("members") and not is_among("exclude") else found[:1]


def _tied_packages(project: Path) -> Iterator[tuple[str, str]]:
    """Each package of `[tool.uv.sources]` with its index's name. A member's come after its workspace's."""
    for folder in reversed(_projects(project)):
        for package, given in (_uv_table(folder / "pyproject.toml") or {}).get("sources", {}).items():
            for source in given if isinstance(given, list) else [given]:
                applies = "marker" not in source or Marker(source["marker"]).evaluate()
                if "index" in source and "extra" not in source and applies:
                    yield normalized(package), source["index"]
