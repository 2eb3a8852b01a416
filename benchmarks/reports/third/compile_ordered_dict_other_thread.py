# https://github.com/pytorch/pytorch/issues/196208, red on torch 2.13.0
# Dynamo crashes on an OrderedDict argument that another thread changes during tracing.
import sys
import threading
from collections import OrderedDict

import torch

sys.setswitchinterval(1e-6)

settings = OrderedDict((f"slot{n}", n) for n in range(512))
settings["gain"] = 3
finished = threading.Event()


def churn():
    while not finished.is_set():
        settings["scratch"] = 0
        del settings["scratch"]


def amplify(table, signal):
    return signal * table["gain"]


signal = torch.tensor([0.5, 4.0])
writer = threading.Thread(target=churn, daemon=True)
writer.start()
try:
    print("eager:", amplify(settings, signal))
    for attempt in range(20):
        torch._dynamo.reset()
        print("compiled", attempt, torch.compile(amplify, backend="eager")(settings, signal))
finally:
    finished.set()
    writer.join()
