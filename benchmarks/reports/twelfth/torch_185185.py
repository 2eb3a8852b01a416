"""https://github.com/pytorch/pytorch/issues/185185"""

import traceback

import torch


class CenterCrop(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("side", torch.tensor(224, dtype=torch.float32))

    def forward(self, image):
        height = torch.tensor(image.shape[2], dtype=torch.float32)
        width = torch.tensor(image.shape[3], dtype=torch.float32)
        top = ((height - self.side) / 2).long()
        left = ((width - self.side) / 2).long()
        side = self.side.long()
        return image[:, :, top : top + side, left : left + side]


def main():
    net = CenterCrop().eval()
    image = torch.randn(1, 3, 256, 256)
    print("eager:", tuple(net(image).shape))
    for backend in ("eager", "inductor"):
        torch._dynamo.reset()
        try:
            print(f"{backend}:", tuple(torch.compile(net, backend=backend, fullgraph=True)(image).shape))
        except Exception as err:
            print(f"{backend}: failed with {type(err).__name__}")
            traceback.print_exc(limit=1)


if __name__ == "__main__":
    main()
