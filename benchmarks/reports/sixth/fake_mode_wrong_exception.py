import torch

torch._dynamo.config.capture_scalar_outputs = True


@torch.compile(backend="inductor", fullgraph=True)
def blank_image():
    limits = torch.tensor([600, 1024])
    return torch.ones(list(limits))


# Without the decorator this stops with DataDependentOutputException, as it should.
with torch._subclasses.fake_tensor.FakeTensorMode():
    blank_image()
