"""The script that starts a worker. It makes `harness` importable, and none of the packages installed beside it."""

import importlib.util
import json
import os
import sys

if __name__ == "__main__":
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]
    spec = importlib.util.spec_from_file_location("harness", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec is not None
    sys.modules["harness"] = importlib.util.module_from_spec(spec)

    from harness.wire.requests import Launch
    from harness.worker.parent import serve

    serve(Launch(*json.loads(sys.argv[1])), folder=sys.argv[2], warm=sys.argv[3] == "warm", kind=sys.argv[4])
