"""Pasting a command that we printed into a shell."""

import json
import os
import re
import subprocess
import sys

from support import corpus_case

OLD_TRACT, OLD_ORT = "tract==0.21.6", "onnxruntime==1.20.1"
PAD = corpus_case("pad-avgpool-fusion").read_text()
AWKWARD = "it's $(a) b"


def paste(project, command, **env):
    script = f'repro() {{ "$PYTHON" -m harness "$@"; }}; {command}'
    environ = os.environ | {"PYTHON": sys.executable} | env
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(["sh", "-c", script], cwd=project.folder, env=environ, text=True, timeout=900, **streams)


def follow(project, text, name, more="", code=0, **env):
    """Paste the one `repro NAME` that `text` advises. `more` only keeps it from installing many releases."""
    [command] = set(re.findall(rf"(?m)(?:: |^ +)(repro {name}\b.*)", text))
    done = paste(project, f"{command} {more}", **env)
    assert done.returncode == code, (command, done.stdout)
    return done.stdout


def results_of(project, command):
    done = paste(project, f"{command} --json again.json")
    assert done.returncode != 2, (command, done.stdout)
    return json.loads((project.folder / "again.json").read_text())["results"]
