import torch


def accumulate():
    table = torch.zeros(4, 3)
    rows = torch.tensor([0, -1])
    total = torch.index_add(table, 0, rows, torch.ones(2, 3))
    return total, total.clamp_max(1.0)


compiled = torch.compile(accumulate, backend="inductor", fullgraph=True, dynamic=True)
for label, fn in (("eager", accumulate), ("inductor", compiled)):
    try:
        print(label, "returned", fn()[0].tolist())
    except (IndexError, RuntimeError) as error:
        print(label, "raised", error)
