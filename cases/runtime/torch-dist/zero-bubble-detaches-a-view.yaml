title: A zero-bubble schedule fails in the backward pass of a stage that returns a view
notes: >-
  No public report was found for the split backward pass. In 2.16.0, torch/distributed/pipelining/_backward.py no
  longer detaches a view in place.
tags: [unreported]
model:
  dist: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.distributed.pipelining import PipelineStage, ScheduleInterleavedZeroBubble

    class Block(nn.Module):
        def __init__(self, weight):
            super().__init__()
            self.weight = nn.Parameter(weight.clone())

        def forward(self, x):
            return (x @ self.weight).view(-1, 1)

    def loss(y, target):
        return (y * target).sum()

    def main(x, weight):
        rank = dist.get_rank()
        blocks = [Block(weight), Block(weight)]
        stages = [PipelineStage(block, rank + 2 * i, 4, x.device) for i, block in enumerate(blocks)]
        schedule = ScheduleInterleavedZeroBubble(stages, 2, loss_fn=loss, scale_grads=False)
        if rank == 0:
            schedule.step(x)
        else:
            schedule.step(target=x)
        return torch.stack([block.weight.grad for block in blocks])

    def reference(rank, x, weight):
        blocks = [Block(weight) for _ in range(4)]
        loss(nn.Sequential(*blocks)(x), x).backward()
        return torch.stack([block.weight.grad for block in blocks[rank::2]])
inputs:
  x: [[1.0], [2.0]]
  weight: [[1.0]]
expect:
  "0": [[[5.0]], [[5.0]]]
  "1": [[[5.0]], [[5.0]]]
backends: [torch-dist]
bugs:
  - first_seen: 2.13.0
    fixed: 2.16.0
    symptom: {kind: error, stage: run, message: 'Can.t detach views in-place'}
