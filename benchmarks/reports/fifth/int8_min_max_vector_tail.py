import torch

values = torch.tensor([5, 1, 100, 3, 7, 8, 9, 13, 100, 120, 127, 2, 6, 4, 11, 12, 90, 80])
samples = [values.to(torch.uint8), values.to(torch.int8), (-values).to(torch.int8)]

for sample in samples:
    for reduce in (torch.min, torch.max, torch.argmin, torch.argmax):
        torch.compiler.reset()
        want = reduce(sample).item()
        got = torch.compile(reduce)(sample.clone()).item()
        if want != got:
            print(sample.dtype, reduce.__name__, "eager", want, "inductor", got)
