"""https://github.com/pytorch/pytorch/issues/110056"""

import argparse
import io

import torch


class ClearInterior(torch.nn.Module):
    def forward(self, values):
        values[1:-1] = 0
        return values


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--length", type=int, default=2)
    values = torch.ones(parser.parse_args().length)

    module = ClearInterior()
    print("eager:", module(values))
    with io.BytesIO() as buffer:
        torch.onnx.export(module, (values,), buffer, dynamo=False)


if __name__ == "__main__":
    main()
