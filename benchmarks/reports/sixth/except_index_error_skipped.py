import torch

CASES = {
    "t[9]": lambda t: t[9],
    "t.select(0, 9)": lambda t: t.select(0, 9),
    "t.sum(dim=4)": lambda t: t.sum(dim=4),
    "t.softmax(dim=4)": lambda t: t.softmax(dim=4),
    "t.transpose(0, 4)": lambda t: t.transpose(0, 4),
    "t.view(7, 7)": lambda t: t.view(7, 7),
}


def guarded(op):
    def step(t):
        try:
            return op(t)
        except (IndexError, RuntimeError):
            return t - 1

    return step


def outcome(step):
    try:
        return f"handler ran, {step(torch.ones(3)).tolist()}"
    except Exception as error:
        return f"{type(error).__name__} escaped"


print(torch.__version__)
for label, op in CASES.items():
    torch._dynamo.reset()
    step = guarded(op)
    plain = outcome(step)
    fast = outcome(torch.compile(step, backend="eager"))
    print(f"{label:18s} eager: {plain} | compiled: {fast}")
