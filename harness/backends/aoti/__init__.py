"""AOTInductor."""

from harness.backend_kit.families import torch_backend

BACKEND = torch_backend(also_called={"aotinductor": "aoti"}, open_options=True, timeout=900)
