"""https://github.com/pytorch/pytorch/issues/198131"""

import torch


def save_then_bump(backup, live):
    backup[0:, :] = live[0:, :]
    live.add_(1)
    return live


def fresh():
    return torch.zeros(2, 5), torch.arange(10.0).reshape(2, 5)


want, live = fresh()
save_then_bump(want, live)

for backend in ["aot_eager", "inductor"]:
    torch._dynamo.reset()
    got, live = fresh()
    torch.compile(save_then_bump, backend=backend)(got, live)
    print(f"{backend}: same={torch.equal(got, want)} eager={want[0].tolist()} compiled={got[0].tolist()}")
