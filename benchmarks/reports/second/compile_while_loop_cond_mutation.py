# https://github.com/pytorch/pytorch/issues/195327, red on torch 2.13.0
# Inductor loses the writes of while_loop's condition to a tensor that was updated before the loop.
import torch


def simulate(backend):
    torch._dynamo.reset()
    ticks = torch.zeros(())

    def keep_going(i):
        ticks.add_(1)
        return i < 2

    def advance(i):
        return (i + 1,)

    def frame(start):
        ticks.add_(1)
        torch.while_loop(keep_going, advance, (start,))
        return ticks.clone()

    run = frame if backend is None else torch.compile(frame, backend=backend, fullgraph=True)
    history = []
    with torch.no_grad():
        for _ in range(2):
            returned = run(torch.tensor(0))
            history.append({"returned": returned.item(), "state": ticks.item()})
    return history


def main():
    reference = simulate(None)
    print("eager", reference)
    for backend in ("aot_eager", "inductor"):
        history = simulate(backend)
        print(backend, history, "OK" if history == reference else "MISMATCH")


if __name__ == "__main__":
    main()
