"""Letting bots play a match."""

from collections.abc import Sequence

from tabletop_rules.bots.base import Bot
from tabletop_rules.bots.checks import A_BOT, called
from tabletop_rules.core.chance import roll
from tabletop_rules.core.checks import check_number, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import EventT, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.text import shown
from tabletop_rules.match import Match


def play(
    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    bots: Sequence[Bot[ViewT, MoveT] | None],
    *,
    seed: int,
    max_moves: int = 10_000,
) -> Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Play on until the end, a seat whose bot is `None`, or `max_moves` more moves.

    The cap is no ending: the match comes back with no outcome. Pausing changes no later choice.
    """
    if not isinstance(match, Match):
        raise SetupError("match", f"must be a Match, not {shown(match)}")
    if not isinstance(bots, Sequence) or len(bots) != match.players:
        raise SetupError("bots", f"must be a list of {match.players}: a bot or None for each seat")
    for place, entry in enumerate(bots):
        if entry is not None and not callable(entry):
            raise SetupError(f"bots[{place}]", f"must be a bot or None, not {shown(entry)}")
    seed = check_seed(seed)
    for _ in range(check_number("max_moves", max_moves, 0)):
        if (seat := match.to_move) is None or (bot := bots[seat]) is None:
            break
        # A hash, so that a bot learns nothing even if the host reuses the match's seed.
        own_seed = roll(2**128, seed, 2**62 + match.move_count)
        view = match.view(seat, recall=True)
        match = match.play(called(f"bots[{seat}]", A_BOT, bot, view, match.legal_moves, own_seed))
    return match
