import torch
import torch.nn as nn


# modelled on the docstring of ExportGraphSignature
class Counter(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gain = nn.Parameter(torch.tensor(1.5))
        self.register_buffer("scale", torch.tensor(2.0))
        self.register_buffer("calls", torch.tensor(5.0))

    def forward(self, first, second):
        result = (first + self.gain) * self.scale + second * self.calls
        # this should show up as a BUFFER_MUTATION output
        self.calls.add_(1.0)
        return result


program = torch.export.export(Counter(), (torch.tensor(1.0), torch.tensor(2.0)))
print(program.graph_signature)
