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
        """The example call as an `inspect.BoundArguments` of the module's `forward`, on the job's device."""
        from harness.backend_kit import torch_models

        return torch_models.example(module, self, self.device)

    def torch_dynamic_shapes(self, module: Any) -> dict[str, Any] | None:
        """The case's `dims` as the `dynamic_shapes` of PyTorch's exporters, or None if its sizes are fixed."""
        from harness.backend_kit import torch_models

        return torch_models.dynamic_shapes(self, self.torch_example(module))

    def torch_program(self, module: Any, **options: Any) -> Any:
        """The module as an `ExportedProgram`, with the case's dynamic sizes. `options` go to the exporter."""
        from harness.backend_kit import torch_models

        return torch_models.export(module, self, self.device, **options)

    def torch_runner(self, function: Any, module: Any) -> Runner:
        """A runner that calls `function`, which takes tensors as `module` does, through the case's `drive`."""
        from harness.backend_kit import torch_models

        return torch_models.runner(self, function, module)
