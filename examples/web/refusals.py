"""How the host says no."""

from collections.abc import Sequence
from gettext import NullTranslations

import tabletop_rules as tr


class Refused(Exception):
    """The host's own refusal, with its HTTP status. A game's refusals are the library's errors."""

    def __init__(self, status: int, why: str) -> None:
        self.status, self.why = status, why


def explained(
    error: Refused | tr.TabletopError, names: Sequence[str], translations: NullTranslations
) -> tuple[int, dict[str, tr.Data]]:
    """The status and the body. `faults` is for a form, which shows each beside its field."""

    def said(thing: object) -> str:
        return tr.narrate(thing, names=names, translations=translations)

    if isinstance(error, Refused):
        return error.status, {"detail": said(error.why)}
    body: dict[str, tr.Data] = {"detail": said(error), "error": tr.to_data(error)}
    if isinstance(error, tr.SetupError | tr.DataError):
        body["faults"] = {fault.where: said(fault.why) for fault in error.faults}
    return 409 if isinstance(error, tr.IllegalMoveError) else 422, body
