"""Write the requirements of the TensorRT that can use this machine's GPU: python -m scripts.gpu_requirements FILE"""

import re
import sys
from pathlib import Path

from harness.backends._tensorrt.lines import suits_rtx

if __name__ == "__main__":
    [version] = re.findall(r"(?m)^torch-tensorrt-rtx==(.+)$", Path("constraints.txt").read_text("utf-8"))
    # The two have one import name, so only one can be installed. Each brings its own TensorRT.
    name = "torch-tensorrt-rtx" if suits_rtx() else "torch-tensorrt"
    Path(sys.argv[1]).write_text(f"{name}=={version}\npolygraphy\n", "utf-8")
