"""One line for your own tests."""

import atexit
import functools
from typing import Any, Unpack

from harness.errors import HarnessError
from harness.results import AuditReport
from harness.session import Inputs, ModelOptions, Session, Words


def assert_right(
    model: Any,
    inputs: Inputs = None,
    *,
    on: str | None = None,
    pins: Words = (),
    device: str | None = None,
    **options: Unpack[ModelOptions],
) -> AuditReport:
    """Raise AssertionError, with the audit as its message, unless the verdict is `right` or `rounding`.

    It installs nothing but `pins`. For the rest of `Session.audit`, use a session of your own.
    """
    __tracebackhide__ = True
    session = _session((pins,) if isinstance(pins, str) else tuple(pins), device)
    try:
        audit = session.audit(model, inputs, on=on or (), install=False, **options)
    except HarnessError as error:  # its message says all, and the harness's own frames would bury it
        raise error.with_traceback(None) from None
    audits: list[AuditReport] = getattr(audit, "audits", [audit])  # a script may hand over several things
    if any(each.verdict not in ("right", "rounding") for each in audits):
        raise AssertionError(str(audit))
    return audits[0]


@functools.cache
def _session(pins: tuple[str, ...], device: str | None) -> Session:
    """Kept, so that only the first test waits for a backend's imports."""
    session = Session(pins, device=device)
    atexit.register(session.close)
    return session
