# https://github.com/pytorch/pytorch/issues/193932, red on torch 2.13.0
# Inductor's code raises a dispatch TypeError for a matmul of a plain tensor subclass.
import torch


class Tagged(torch.Tensor):
    @staticmethod
    def __new__(cls, data):
        return torch.Tensor._make_subclass(cls, data, False)


def gram(m):
    return torch.matmul(m, m.t())


matrix = torch.randn(4, 4).as_subclass(Tagged)

print(torch.__version__)
print(gram(matrix))
compiled_gram = torch.compile(gram)
print(compiled_gram(matrix))
