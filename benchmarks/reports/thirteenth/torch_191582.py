"""https://github.com/pytorch/pytorch/issues/191582"""

import torch


def scatter_twice(table, rows):
    def keep_going(step, acc):
        return step < 2

    def one_step(step, acc):
        return step + 1, torch.scatter(acc.clone(), 0, rows, table)

    _, result = torch.while_loop(keep_going, one_step, (torch.tensor(0), table))
    return result


def main():
    table = torch.randn(4, 4)
    rows = torch.arange(4).unsqueeze(1)
    print("eager:", scatter_twice(table, rows))
    print("compiled:", torch.compile(scatter_twice)(table, rows))


if __name__ == "__main__":
    main()
