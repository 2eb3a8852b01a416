"""Building one commit into an overlay, and making sure that this build is what an import will find."""

import contextlib
import json
import shlex
import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from harness import children
from harness.backend_kit.description import normalized
from harness.environments import sources
from harness.environments.overlay import Overlay, ask
from harness.errors import HarnessError
from harness.releases.commits.repository import Repository, environ
from harness.text import without_colour

_LOG_LINES = 20
# It imports nothing of the package, and runs on Python 3.8.
_INSPECT = """
import importlib.metadata as metadata, importlib.util, json
names, modules, installed = json.loads(sys.argv[1]), json.loads(sys.argv[2]), []
for name in names:
    try:
        found = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        continue
    by = (found.read_text("INSTALLER") or "").strip()
    url = json.loads(found.read_text("direct_url.json") or "{}").get("url", "")
    installed.append([name, found.version, by in ("pip", "uv") and not url.startswith("file:")])
    modules += [file.parts[0] for file in found.files or () if file.parts[1:] == ("__init__.py",)]
specs = {name: importlib.util.find_spec(name) for name in modules if name.isidentifier()}
print(json.dumps([installed, {name: spec.origin for name, spec in specs.items() if spec and spec.has_location}]))
"""


class NotBuilt(HarnessError):
    """Its first line says why, and the rest is the end of the command's output."""


@dataclass(frozen=True)
class Builder:
    repository: Repository
    command: str
    overlay: Overlay
    checkout: Path
    distributions: Collection[str]
    """The names that the package may be installed under."""

    def build(self, commit: str) -> None:
        """From nothing each time: a build folder or an install that was left over could pass for this commit's."""
        for folder in (self.checkout, self.overlay.folder):
            with contextlib.suppress(FileNotFoundError):
                shutil.rmtree(folder)
        self.repository.check_out(commit, self.checkout)
        self.overlay.create()
        committed = self._wheels()
        self._run(self.command)
        wheels = sorted(self._wheels() - committed, key=lambda wheel: wheel.stat().st_mtime)
        installed, origins = self._inspect()
        if not installed:
            if wheels:
                self._run(shlex.join(["pip", "install", str(wheels[-1])]))
            else:
                self.overlay.add_path("checkout", [str(self.checkout / "src"), str(self.checkout)])
            installed, origins = self._inspect()
        for name, version, is_fetched in installed:
            if is_fetched and not any(wheel.name.split("-")[1] == version for wheel in wheels):
                raise NotBuilt(f"the command installed a published {name} {version}, and not this commit")
        if not origins:
            package = next(iter(self.distributions))
            raise NotBuilt(f"the command left no {package}: not installed, as a wheel, or importable in the checkout")
        for module, origin in origins.items():
            if not any(Path(origin).resolve().is_relative_to(own) for own in (self.checkout, self.overlay.folder)):
                raise NotBuilt(f"`import {module}` finds {Path(origin).resolve()}, which is not this commit's build")

    def _wheels(self) -> set[Path]:
        found = self.checkout.rglob("*-*.whl")
        return {wheel for wheel in found if normalized(wheel.name.partition("-")[0]) in self.distributions}

    def _inspect(self) -> tuple[list[tuple[str, str, bool]], dict[str, str]]:
        """Each installed name with its version and whether it was fetched, and the file that each module comes from."""
        modules = [*self.overlay.hidden_modules, *(name.replace("-", "_") for name in self.distributions)]
        try:
            installed, origins = ask(
                self.overlay.python, _INSPECT, json.dumps([*self.distributions]), json.dumps(modules)
            )
        except HarnessError as error:
            raise NotBuilt(f"the command broke its environment\n{error}") from error
        return installed, origins

    def _run(self, command: str) -> None:
        shell = ["/bin/sh", "-c", f"exec 2>&1\n{command}"]
        done = children.run(shell, self.overlay.activated(environ()), folder=self.checkout)
        if done.returncode:
            said = without_colour(done.stdout + done.stderr).strip().splitlines()[-_LOG_LINES:]
            first = f"it does not build: `{command}` exited with status {done.returncode}"
            raise NotBuilt(sources.configured().hide("\n".join([first, *said])))
