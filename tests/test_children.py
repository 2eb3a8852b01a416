"""A program that the harness starts ends when the harness does, with all that it has started."""

import os
import signal
import socket
import subprocess
import sys

import pytest
from indexes import isolate
from support import REPRO, onnx_case

from harness import children

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only its process group is followed")

# It leaves its process group, as ninja's compilers do, and lives for as long as the test listens.
LINGER = "import os, socket; os.setsid(); c = socket.create_connection(('127.0.0.1', {})); print(flush=True); c.recv(1)"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(300)
        yield server


def hangs_up(connection):
    """Which a process does when it ends."""
    connection.settimeout(30)
    with connection:
        while connection.recv(4096):
            pass
    return True


def stop_once_connected(words, folder, listener, number):
    with subprocess.Popen([*REPRO, *words], cwd=folder, env=os.environ | {"TMPDIR": str(folder)}) as harness:
        try:
            connection = listener.accept()[0]
            harness.send_signal(number)
            assert hangs_up(connection)
        finally:
            harness.kill()


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_an_install_ends_with_the_harness(project, monkeypatch, listener, number):
    isolate(monkeypatch, project.folder)
    monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{listener.getsockname()[1]}/simple")
    project.write("a", onnx_case())
    stop_once_connected(["run", "--with", "onnxruntime==1.20.1"], project.folder, listener, number)


@pytest.mark.slow
def test_a_build_ends_with_the_harness(project, monkeypatch, listener):
    isolate(monkeypatch, project.folder)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    project.write("a", onnx_case(bugs="[{symptom: {kind: value, got: {y: [1, 2]}}}]"))
    commit = "git -c user.name=t -c user.email=t@example.org commit -q --allow-empty -m a"
    subprocess.run(f"git init -q . && {commit} && {commit}", shell=True, cwd=project.folder, check=True)
    build = f'python -c "{LINGER.format(listener.getsockname()[1])}" & wait'
    words = ["bisect", "cases/a.yaml", "--git", ".", "--good", "HEAD~1", "--bad", "HEAD", "--build", build]
    stop_once_connected(words, project.folder, listener, signal.SIGKILL)


def test_what_a_program_leaves_running_ends_with_it(listener, tmp_path):
    linger = LINGER.format(listener.getsockname()[1])
    script = f'mkfifo up; "$0" -c "{linger}" >up & read _ <up; cat; echo said >&2; exit 3'
    done = children.run(["sh", "-c", script, sys.executable], given="given", folder=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (3, "given", "said\n") and hangs_up(listener.accept()[0])


def test_a_status_tells_of_a_signal_and_of_a_missing_program():
    assert children.run(["sh", "-c", "kill -s PIPE $$"]).returncode == 128 + signal.SIGPIPE
    missing = children.run(["./no-such-program"])
    assert missing.returncode == 127 and "cannot run ./no-such-program" in missing.stderr
