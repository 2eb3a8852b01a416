# https://github.com/pytorch/pytorch/issues/152309, red on torch 2.13.0
# The compiled gradients of multi_head_attention_forward differ from eager's.
import torch
import torch.nn.functional as F
from torch import nn

WIDTH, HEADS = 256, 4


def constant(*shape):
    return nn.Parameter(torch.full(shape, 0.1))


class SelfAttention(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv_weight, self.qkv_bias = constant(3 * WIDTH, WIDTH), constant(3 * WIDTH)
        self.out_weight, self.out_bias = constant(WIDTH, WIDTH), constant(WIDTH)

    def forward(self, batch):
        tokens = batch.transpose(0, 1)
        mixed, _ = F.multi_head_attention_forward(
            tokens,
            tokens,
            tokens,
            WIDTH,
            HEADS,
            self.qkv_weight,
            self.qkv_bias,
            bias_k=None,
            bias_v=None,
            add_zero_attn=False,
            dropout_p=0.0,
            out_proj_weight=self.out_weight,
            out_proj_bias=self.out_bias,
        )
        return mixed.transpose(0, 1)


def gradients(model, batch):
    leaf = batch.clone().requires_grad_()
    model(leaf).sum().backward()
    return [leaf.grad] + [p.grad for p in model.parameters()]


def test_gradients_match():
    torch.manual_seed(0)
    batch = torch.randn(2, 16, WIDTH)
    eager = gradients(SelfAttention(), batch)
    compiled = gradients(torch.compile(SelfAttention()), batch)
    for want, got in zip(eager, compiled, strict=True):
        print(tuple(want.shape), "max difference", (want - got).abs().max().item())
    torch.testing.assert_close(compiled, eager, rtol=1e-3, atol=1e-3)


if __name__ == "__main__":
    test_gradients_match()
