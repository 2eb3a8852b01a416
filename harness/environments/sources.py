"""Where packages come from: one reading of the user's settings, for both installing and listing releases."""

import ast
import functools
import os
import sys
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any
from urllib.parse import urlsplit

from harness import children
from harness.environments import uv_settings
from harness.environments.uv_settings import Index, as_url, is_true
from harness.errors import HarnessError
from harness.urls import secrets_in, without_tokens

_PUBLIC = "https://pypi.org/simple"
_BEST_MATCH = "unsafe-best-match"  # uv's name for what pip does
# What says how an index is reached, and not what is taken from it.
_PIP_NETWORK = (
    "cert",
    "client-cert",
    "proxy",
    "trusted-host",
    "keyring-provider",
    "timeout",
    "default-timeout",
    "retries",
    "cache-dir",
    "no-cache-dir",
    "use-feature",
)
_READABLE_PIP = {
    "PIP_QUIET": "0",
    "PIP_VERBOSE": "0",
    "PIP_JSON": "0",
    "PIP_NO_INPUT": "1",
    "PIP_NO_COLOR": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}
_asked_ahead: list[Future[CompletedProcess[str]]] = []


@dataclass(frozen=True, repr=False)
class Sources:
    indexes: list[Index]
    """In uv's order, with the default one last."""
    links: list[str]
    no_index: bool
    strategy: str
    is_from_uv: bool = False
    own_indexes: Mapping[str, Index] = field(default_factory=dict)
    """The packages that `[tool.uv.sources]` ties to one index."""
    pip_network: Mapping[str, str] = field(default_factory=dict)
    uv_network: Mapping[str, Any] = field(default_factory=dict)
    secrets: frozenset[str] = frozenset()
    """Of every URL in either installer's settings, since a `--build` command may use any of them."""

    def indexes_for(self, package: str) -> list[Index]:
        own = self.own_indexes.get(package)
        return [own] if own else [index for index in self.indexes if not index.get("explicit")]

    @property
    def identity(self) -> list[str]:
        """What tells apart environments of the same pins. It is empty for PyPI and pip's local folders."""
        urls = [urlsplit(index["url"]) for index in self.indexes if index["url"].rstrip("/") != _PUBLIC]
        places = [url.netloc.rpartition("@")[2] + url.path for url in urls if url.netloc or self.is_from_uv]
        return [*places, *([self.strategy, *self.own_indexes] if places else [])]

    def hide(self, text: str) -> str:
        """An installer's output, fit to be shown and stored."""
        return without_tokens(text, self.secrets)


@functools.cache
def configured() -> Sources:
    """uv's sources if its settings name an index, and otherwise pip's."""
    every_section, uv = _pip_settings(), uv_settings.read()
    pip = {  # as `pip install` has them
        key.removeprefix(section): value
        for section in ("global.", "install.", ":env:.")
        for key, value in every_section.items()
        if key.startswith(section) and value
    }

    def urls(key: str) -> list[str]:
        return [as_url(text, Path.cwd()) for text in pip.get(key, "").split()]

    main = {"url": [*urls("index-url"), *urls("pypi-url"), _PUBLIC][0], "default": True}
    as_pip = Sources(
        [*({"url": url} for url in urls("extra-index-url")), main],
        [*uv.links, *urls("find-links")],
        is_true(pip.get("no-index")),
        uv.strategy or _BEST_MATCH,
        pip_network={key: pip[key] for key in _PIP_NETWORK if key in pip},
        uv_network=uv.network,
        secrets=_secrets([*every_section.values(), *uv.links, *(index["url"] for index in uv.indexes)]),
    )
    if not uv.no_index and all(index.get("explicit") and not index.get("default") for index in uv.indexes):
        # An explicit index says nothing of the packages that are not tied to it.
        return replace(as_pip, indexes=[*uv.indexes, *as_pip.indexes], own_indexes=uv.own_indexes)
    # Someone who has turned pip away from PyPI does not want to be sent there by default.
    unused = {"name": "unused", "explicit": True} if as_pip.no_index else {}
    default = next((index for index in uv.indexes if index.get("default")), main | unused)
    return replace(
        as_pip,
        indexes=[*(index for index in uv.indexes if not index.get("default")), default],
        links=uv.links,
        no_index=uv.no_index,
        strategy=uv.strategy or "first-index",
        is_from_uv=True,
        own_indexes=uv.own_indexes,
    )


def _secrets(settings: list[str]) -> frozenset[str]:
    urls = [word for text in settings for word in text.split() if "://" in word and not word.startswith("file:")]
    passwords = [value for key, value in os.environ.items() if key.startswith("UV_INDEX_") and "_PASSWORD" in key]
    return frozenset(passwords).union(*map(secrets_in, urls))


def ask_ahead() -> None:
    """pip takes as long to tell its settings as a command takes to import, so the two can go side by side."""
    pool = ThreadPoolExecutor(1)
    _asked_ahead.append(pool.submit(_ask_pip))
    pool.shutdown(wait=False)


def _ask_pip() -> CompletedProcess[str]:
    return children.run([sys.executable, "-m", "pip", "config", "list"], os.environ | _READABLE_PIP)


def _pip_settings() -> dict[str, str]:
    done = _asked_ahead.pop().result() if _asked_ahead else _ask_pip()
    if done.returncode:
        raise HarnessError(f"cannot read pip's settings: {without_tokens(done.stdout + done.stderr).strip()}")
    lines = (line.partition("=") for line in done.stdout.splitlines())
    return {key: ast.literal_eval(value) for key, _, value in lines if value}


def for_uv(sources: Sources) -> tuple[dict[str, Any], dict[str, str]]:
    """The whole of uv's configuration, and its environment."""
    pip, config = sources.pip_network, {"index": sources.indexes, "find-links": sources.links}
    usual = {
        "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
        "UV_HTTP_TIMEOUT": "300",
        "SSL_CERT_FILE": pip.get("cert"),
        "SSL_CLIENT_CERT": pip.get("client-cert"),
        "HTTP_PROXY": pip.get("proxy"),
        "HTTPS_PROXY": pip.get("proxy"),
    }
    dropped = {*uv_settings.VARIABLES, "UV_CONSTRAINT", "UV_OVERRIDE", "UV_EXCLUDE_NEWER"}  # those would move a pin
    environ = {key: value for key, value in usual.items() if value} | os.environ
    environ = {key: value for key, value in environ.items() if key not in dropped} | {"UV_NO_WRAP": "1"}
    return {**sources.uv_network, **config, "no-index": sources.no_index, "index-strategy": sources.strategy}, environ


def for_pip(sources: Sources, package: str, indexes: list[Index], links: list[str]) -> dict[str, str]:
    """The environment of a pip that looks in these places alone, whichever sections its files have."""
    simple, pages = [], list(links)
    for index in indexes:
        url = urlsplit(uv_settings.with_login(index))
        if index.get("format") == "flat":
            pages.append(url.geturl())
        elif url.query or url.fragment:  # pip would put the name after them
            pages.append(url._replace(path=f"{url.path.rstrip('/')}/{package}/").geturl())
        else:
            simple.append(url.geturl())
    uv, settings = sources.uv_network, dict(sources.pip_network)
    hosts = [host.split("://")[-1] for host in uv.get("allow-insecure-host", ())]
    settings["trusted-host"] = " ".join([settings.get("trusted-host", ""), *hosts])
    settings |= {"keyring-provider": uv["keyring-provider"]} if "keyring-provider" in uv else {}
    settings |= {"index-url": simple[0], "extra-index-url": " ".join(simple[1:])} if simple else {"no-index": "1"}
    settings["find-links"] = " ".join(pages)
    environ = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
    for ours, theirs in [("SSL_CERT_FILE", "cert"), ("SSL_CLIENT_CERT", "client-cert")]:
        if sources.is_from_uv and environ.get(ours):
            settings[theirs] = environ[ours]
    environ |= {f"PIP_{key.upper().replace('-', '_')}": value for key, value in settings.items()}
    return environ | _READABLE_PIP | {"PIP_CONFIG_FILE": os.devnull}
