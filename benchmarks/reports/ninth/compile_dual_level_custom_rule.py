"""https://github.com/pytorch/pytorch/pull/193277"""

import torch
from torch.autograd import forward_ad


class PassThroughTanh(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        return t.tanh()

    @staticmethod
    def jvp(ctx, direction):
        return direction.clone()


def tangent_of(point, direction):
    with forward_ad.dual_level():
        result = PassThroughTanh.apply(forward_ad.make_dual(point, direction))
        return forward_ad.unpack_dual(result).tangent


point = torch.linspace(-2, 2, 6)
direction = torch.ones(6)
expected = tangent_of(point, direction)
actual = torch.compile(tangent_of)(point, direction)
torch.testing.assert_close(actual, expected)
