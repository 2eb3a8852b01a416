import torch


class Conditioning(torch.nn.Module):
    def forward(self, matrix):
        return torch.linalg.cond(torch.arctan(matrix))


net = Conditioning()
matrix = torch.ones(2, 2)
expected = net(matrix)
with torch.no_grad():
    actual = torch.compile(net, backend="inductor")(matrix)

print(expected, actual)
keep = ~expected.isnan()
torch.testing.assert_close(expected[keep], actual[keep])
