import torch
from torch import nn

device = "cuda" if torch.cuda.is_available() else "cpu"
torch.manual_seed(0)

block = nn.TransformerEncoderLayer(d_model=128, nhead=4, dim_feedforward=256, batch_first=True)
encoder = nn.TransformerEncoder(block, num_layers=1).to(device).eval()
features = torch.randn(1, 128, 16, device=device).permute(0, 2, 1)


def encode(t):
    with torch.no_grad():
        return encoder(t)


print("eager", encode(features).shape)
print("inductor", torch.compile(encode, backend="inductor")(features).shape)
