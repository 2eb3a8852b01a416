"""Lets tox environments share one `env_dir`, which holds gigabytes.

tox rebuilds a folder that was last used under another name. This runner signs the folder with its own name first.
"""

from tox.plugin import impl
from tox.tox_env.api import ToxEnv
from tox.tox_env.python.virtual_env.runner import VirtualEnvRunner
from tox.tox_env.register import ToxEnvRegister


class SharingRunner(VirtualEnvRunner):
    @staticmethod
    def id() -> str:
        return "sharing"

    def _setup_env(self) -> None:
        if (self.env_dir / ".tox-info.json").is_file():
            with self.cache.compare({"name": self.name, "type": type(self).__name__}, ToxEnv.__name__):
                pass
        super()._setup_env()


@impl
def tox_register_tox_env(register: ToxEnvRegister) -> None:
    register.add_run_env(SharingRunner)
