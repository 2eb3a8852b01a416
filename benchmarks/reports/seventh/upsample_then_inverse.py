import torch


class Net(torch.nn.Module):
    def forward(self, t):
        t = torch.nn.functional.interpolate(t, size=(64, 64), mode="bilinear", align_corners=True)
        return torch.inverse(t)


net = Net()
sample = torch.randn(1, 3, 32, 32)
expected = net(sample)

optimized = torch.compile(net, backend="inductor")
with torch.no_grad():
    actual = optimized(sample)

finite = ~torch.isnan(expected)
torch.testing.assert_close(expected[finite], actual[finite])
