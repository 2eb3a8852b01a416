import torch


class Masked(set):
    def __iter__(self):
        return iter([99])


def same_members(left, right):
    return left == right


plain, masked = {1, 2, 3}, Masked({1, 2, 3})
optimized = torch.compile(same_members, backend="eager", fullgraph=True)
print("python:", same_members(plain, masked))
print("dynamo:", optimized(plain, masked))
