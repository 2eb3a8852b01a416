"""Lets tox environments share one `env_dir`, which holds gigabytes.

tox rebuilds a folder that was last used under another name, so this makes it forget the name.
"""

from tox.plugin import impl
from tox.tox_env.api import ToxEnv


@impl
def tox_on_install(tox_env: ToxEnv) -> None:
    with tox_env.cache.compare(None, ToxEnv.__name__):
        pass
