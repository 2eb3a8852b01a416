title: rpc.remote of a builtin op or TorchScript function has the right value and type on both sides
source: https://github.com/pytorch/pytorch/pull/57854
notes: >-
  Types are spelled as TorchScript annotations, which hides one difference: from torch 1.10.0 another
  worker types the result of a builtin op as Float(2, ...) where the caller has Tensor. Only scripts
  cover str, Dict and None. torch 1.8.1 spells NoneType as None.
model:
  rpc: |
    from typing import Dict, List

    import torch
    from torch import Tensor
    from torch.distributed import rpc
    from torch.jit._script import script  # torch 2.16 has no torch.jit.script

    @script
    def script_tensor(x: Tensor) -> Tensor:
        return x + 1

    @script
    def script_int(x: Tensor) -> int:
        return x.size(0)

    @script
    def script_float(x: Tensor) -> float:
        return float(x.sum())

    @script
    def script_str(x: Tensor) -> str:
        return "hi"

    @script
    def script_list(x: Tensor) -> List[int]:
        return [x.size(0), 7]

    @script
    def script_dict(x: Tensor) -> Dict[str, int]:
        return {"a": x.size(0)}

    @script
    def script_none(x: Tensor) -> None:
        return None

    X = torch.tensor([1.0, 2.0])
    CALLS = {
        "builtin_tensor": (torch.add, X, 1),
        "builtin_int": (torch.numel, X),
        "builtin_float": (torch.q_scale, torch.quantize_per_tensor(X, 0.5, 0, torch.qint8)),
        "builtin_bool": (torch.equal, X, X),
        "builtin_list": (torch.chunk, X, 2),
        "script_tensor": (script_tensor, X),
        "script_int": (script_int, X),
        "script_float": (script_float, X),
        "script_str": (script_str, X),
        "script_list": (script_list, X),
        "script_dict": (script_dict, X),
        "script_none": (script_none, X),
    }

    def main(call, worker):
        function, *args = CALLS[call]
        rref = rpc.remote(worker, function, args=tuple(args))
        result = rref.to_here()  # first, so that the owner has the value when its type is read
        return {"result": result, "user_type": rref_type(rref), "owner_type": owner_type(rref)}
calls:
  # On another worker.
  - inputs: {call: {value: builtin_tensor}, worker: {value: worker1}}
    expect: {result: [2.0, 3.0], user_type: Tensor, owner_type: Tensor}
  - inputs: {call: {value: builtin_int}, worker: {value: worker1}}
    expect: {result: {value: 2}, user_type: int, owner_type: int}
  - inputs: {call: {value: builtin_float}, worker: {value: worker1}}
    expect: {result: {value: 0.5}, user_type: float, owner_type: float}
  - inputs: {call: {value: builtin_bool}, worker: {value: worker1}}
    expect: {result: {value: true}, user_type: bool, owner_type: bool}
  - inputs: {call: {value: builtin_list}, worker: {value: worker1}}
    expect: {result.0: [1.0], result.1: [2.0], user_type: "List[Tensor]", owner_type: "List[Tensor]"}
  - inputs: {call: {value: script_tensor}, worker: {value: worker1}}
    expect: {result: [2.0, 3.0], user_type: Tensor, owner_type: Tensor}
  - inputs: {call: {value: script_int}, worker: {value: worker1}}
    expect: {result: {value: 2}, user_type: int, owner_type: int}
  - inputs: {call: {value: script_float}, worker: {value: worker1}}
    expect: {result: {value: 3.0}, user_type: float, owner_type: float}
  - inputs: {call: {value: script_str}, worker: {value: worker1}}
    expect: {result: {value: hi}, user_type: str, owner_type: str}
  - inputs: {call: {value: script_list}, worker: {value: worker1}}
    expect: {result: {value: [2, 7]}, user_type: "List[int]", owner_type: "List[int]"}
  - inputs: {call: {value: script_dict}, worker: {value: worker1}}
    expect: {result: {value: {a: 2}}, user_type: "Dict[str, int]", owner_type: "Dict[str, int]"}
  - inputs: {call: {value: script_none}, worker: {value: worker1}}
    expect: {result: {value: null}, user_type: NoneType, owner_type: NoneType}
  # On the caller itself.
  - inputs: {call: {value: builtin_tensor}, worker: {value: worker0}}
    expect: {result: [2.0, 3.0], user_type: Tensor, owner_type: Tensor}
  - inputs: {call: {value: builtin_int}, worker: {value: worker0}}
    expect: {result: {value: 2}, user_type: int, owner_type: int}
  - inputs: {call: {value: builtin_float}, worker: {value: worker0}}
    expect: {result: {value: 0.5}, user_type: float, owner_type: float}
  - inputs: {call: {value: builtin_bool}, worker: {value: worker0}}
    expect: {result: {value: true}, user_type: bool, owner_type: bool}
  - inputs: {call: {value: builtin_list}, worker: {value: worker0}}
    expect: {result.0: [1.0], result.1: [2.0], user_type: "List[Tensor]", owner_type: "List[Tensor]"}
  - inputs: {call: {value: script_tensor}, worker: {value: worker0}}
    expect: {result: [2.0, 3.0], user_type: Tensor, owner_type: Tensor}
  - inputs: {call: {value: script_int}, worker: {value: worker0}}
    expect: {result: {value: 2}, user_type: int, owner_type: int}
  - inputs: {call: {value: script_float}, worker: {value: worker0}}
    expect: {result: {value: 3.0}, user_type: float, owner_type: float}
  - inputs: {call: {value: script_str}, worker: {value: worker0}}
    expect: {result: {value: hi}, user_type: str, owner_type: str}
  - inputs: {call: {value: script_list}, worker: {value: worker0}}
    expect: {result: {value: [2, 7]}, user_type: "List[int]", owner_type: "List[int]"}
  - inputs: {call: {value: script_dict}, worker: {value: worker0}}
    expect: {result: {value: {a: 2}}, user_type: "Dict[str, int]", owner_type: "Dict[str, int]"}
  - inputs: {call: {value: script_none}, worker: {value: worker0}}
    expect: {result: {value: null}, user_type: NoneType, owner_type: NoneType}
backends: [torch-rpc]
