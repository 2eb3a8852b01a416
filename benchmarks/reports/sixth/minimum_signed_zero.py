import torch


def smaller(a, b):
    return torch.minimum(a, b)


minus = torch.tensor([-0.0], dtype=torch.bfloat16)
plus = torch.tensor([0.0], dtype=torch.bfloat16)

plain = smaller(minus, plus)
fast = torch.compile(smaller)(minus, plus)

print("--- results ---")
print(f"eager:    {plain.item()} (bits {plain.view(torch.int16).item() & 0xFFFF:#06x})")
print(f"inductor: {fast.item()} (bits {fast.view(torch.int16).item() & 0xFFFF:#06x})")
