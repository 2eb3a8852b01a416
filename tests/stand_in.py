"""What takes the place of a GPU in the tests. None of it is evidence for a backend."""

import configparser
import subprocess

from support import ROOT

# It answers what the harness asks, and has none of the calls that would compute.
DRIVER = """
#include <stdlib.h>
static int hidden(void) { const char *seen = getenv("CUDA_VISIBLE_DEVICES"); return seen && !*seen; }
int cuInit(unsigned flags) { return hidden() ? 100 : 0; }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int place) { *device = 0; return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) {
    int capability = atoi(getenv("CAPABILITY"));
    *value = attribute == 75 ? capability / 10 : capability % 10;
    return 0;
}
"""
T4, L4, H100 = ({"CAPABILITY": number} for number in ("75", "89", "90"))


def make_driver(folder):
    """The variables under which a process finds an L4."""
    command = ["g++", "-x", "c", "-shared", "-fPIC", "-o", folder / "libcuda.so.1", "-"]
    subprocess.run(command, input=DRIVER.encode(), check=True)
    return {"LD_LIBRARY_PATH": str(folder), "CUDA_VISIBLE_DEVICES": "0", **L4}


def job_lines(key):
    """Those of `tox -e gpu`."""
    tox = configparser.ConfigParser(interpolation=None)
    tox.read(ROOT / "tox.ini")
    return tox["testenv:gpu"][key].replace("\\\n", " ").strip().splitlines()


def distribution(project, name, version="1", entry_points=""):
    """Makes it look installed in the project's folder `site`."""
    folder = f"site/{name.replace('-', '_')}-{version}.dist-info"
    project.write(f"{folder}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    project.write(f"{folder}/entry_points.txt", entry_points)
    return {"PYTHONPATH": f"{project.folder / 'site'}:{ROOT}"}
