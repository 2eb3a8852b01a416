import torch

torch.manual_seed(3)
dtype = torch.float16


def step(weight, average, peak, correction):
    divisor = peak * correction
    weight.addcdiv_(average, divisor, value=-1)


def step_with_sign_in_divisor(weight, average, peak, correction):
    divisor = peak * -correction
    weight.addcdiv_(average, divisor)


start = torch.rand(2, 3, dtype=dtype)
average = torch.rand(2, 3, dtype=dtype)
peak = torch.rand(2, 3, dtype=dtype)

first, second = start.clone(), start.clone()
step(first, average, peak, 0.1)
step_with_sign_in_divisor(second, average, peak, 0.1)
assert torch.equal(first, second)
print(f"equal in eager: {first=} and {second=}")

first, second = start.clone(), start.clone()
torch.compile(step, backend="eager")(first, average, peak, 0.1)
torch.compile(step_with_sign_in_divisor, backend="eager")(second, average, peak, 0.1)
assert torch.allclose(first, second), f"not equal under dynamo: {first=} and {second=}"
