"""The script that starts a worker. It makes `harness` importable, and none of the packages installed beside it."""

import contextlib
import gc
import importlib.util
import json
import os
import select
import sys

if __name__ == "__main__":
    gc.disable()  # until the imports are over, and all that they made is frozen
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    spec = importlib.util.spec_from_file_location("harness", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec is not None
    sys.modules["harness"] = importlib.util.module_from_spec(spec)

    from harness.wire.requests import Launch
    from harness.worker.parent import serve

    folder, warm = sys.argv[1], sys.argv[2] == "warm"
    with open(0, "rb", buffering=0, closefd=False) as host:  # or it would read on into the first job
        if warm and not select.select([host], [], [], 0)[0]:  # it was started early
            # The backend's own import reports a failure, and standard output still leads to the host.
            with contextlib.suppress(Exception), contextlib.redirect_stdout(sys.stderr):
                importlib.import_module("harness.worker.driver")
        line = host.readline()
    if line.endswith(b"\n"):
        launch, kind = json.loads(line)
        serve(Launch(*launch), folder, warm, kind)
    os.rmdir(folder)  # the host has gone
