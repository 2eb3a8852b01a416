import torch
from torch._functorch.aot_autograd import aot_module_simplified
from torch._inductor.pattern_matcher import (
    CallFunction,
    KeywordArg,
    MultiOutputPattern,
    PatternMatcherPass,
    fwd_only,
    register_replacement,
)

aten = torch.ops.aten


@torch.library.custom_op("demo::two_sums", mutates_args=())
def two_sums(p: torch.Tensor, q: torch.Tensor, r: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    partial = p + q
    return partial, partial + r


@two_sums.register_fake
def two_sums_fake(p, q, r):
    return torch.empty_like(p), torch.empty_like(p)


def add_fusion(passes: PatternMatcherPass):
    first = CallFunction(aten.add.Tensor, KeywordArg("p"), KeywordArg("q"), _users=2)
    second = CallFunction(aten.add.Tensor, first, KeywordArg("r"))

    def placeholder(p, q, r):
        return None

    def fused(p, q, r):
        return torch.ops.demo.two_sums(p, q, r)

    register_replacement(
        placeholder,
        fused,
        [torch.empty(4) for _ in range(3)],
        fwd_only,
        passes,
        search_fn_pattern=MultiOutputPattern([first, second]),
    )


passes = PatternMatcherPass()
add_fusion(passes)


def rewrite(gm: torch.fx.GraphModule, example_inputs):
    print("replaced:", passes.apply(gm.graph))
    print(gm.graph)
    gm.graph.lint()
    gm.recompile()
    return gm


def backend(gm: torch.fx.GraphModule, example_inputs):
    return aot_module_simplified(gm, example_inputs, fw_compiler=rewrite)


@torch.compile(backend=backend)
def compute(p, q, r):
    partial = p + q
    early = partial * 2
    late = r * 3
    return early, partial + late


print(compute(torch.ones(4), torch.ones(4), torch.ones(4)))
