"""What a backend is given."""

from __future__ import annotations

from typing import Any

from harness.backend_kit.base_job import BaseJob, Runner


class Job(BaseJob):
    def torch_module(self) -> Any:
        """A `torch.nn.Module` in the case's mode, with the golden's weights and on the job's device."""
        from harness.backend_kit import torch_models

        return torch_models.as_module(torch_models.load(self, torch_models.device(self)), self)

    def torch_example(self, module: Any) -> Any:
        """The example call's tensors, bound to the module's parameters: it has `args` and `kwargs`."""
        from harness.backend_kit import torch_models

        return torch_models.example(module, self, self.device)

    def torch_runner(self, function: Any, module: Any) -> Runner:
        """A runner that calls `function`, which takes tensors as `module` does, through the case's `drive`."""
        from harness.backend_kit import torch_models

        return torch_models.runner(self, function, module)
