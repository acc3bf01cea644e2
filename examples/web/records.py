"""Records in and out, and the positions of a game that is over."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import tabletop_rules as tr
from examples.web.forms import LONGEST_NAME, check_stand_ins
from examples.web.table import MAX_MOVES
from tabletop_rules import say


def positions(match: tr.AnyMatch) -> Iterator[tr.AnyMatch]:
    """The match at its start and after each move. Unlike `undo`, this leaves out any forfeit."""
    chance = defaultdict(list)
    for each in match.chance:
        chance[each.move_count].append(each)
    start = {"seed": match.seed, "options": match.options, "setup": match.setup}
    yield (position := tr.Match.start(match.game, match.players, **start, chance=chance[0]))
    for count, move in enumerate(match.moves, 1):
        yield (position := position.play(move, chance=chance[count]))


def position_at(match: tr.AnyMatch, move_count: int) -> tr.AnyMatch:
    return next(islice(positions(match), move_count, None))


def scores(match: tr.AnyMatch) -> list[Any]:
    return [tr.to_data(position.view(None).scores) for position in positions(match)]


def read(text: str, games: Mapping[str, tr.AnyGame], seed: int) -> tuple[tr.AnyMatch, list[str]]:
    """A record's match, and names that suit a table. It must be of a game on offer."""
    record = _parsed(text, games, seed)
    match, names = record.match, []
    if games.get(match.game.INFO.name) is not match.game:
        raise tr.DataError("game", say("must be one of {games}", games=", ".join(games)))
    check_stand_ins(match)
    for number, given in enumerate(record.names or [None] * match.players, 1):
        name = " ".join((given or "").split())[:LONGEST_NAME].strip()
        taken = name.casefold() in map(str.casefold, names)
        names.append(f"{name[: LONGEST_NAME - 3]} {number}" if name and taken else name)
    return match, names


def _parsed(text: str, games: Mapping[str, tr.AnyGame], seed: int) -> Any:
    """The library must be told an outside game, so try each. The best fault is the furthest on."""
    outside = [game for name, game in games.items() if tr.GAMES.get(name) is not game]
    faults = []
    for game in (*outside, None):
        try:
            return tr.Record.parse(text, seed=seed, game=game, max_moves=MAX_MOVES)
        except tr.RecordError as fault:
            faults.append(fault)
    raise max(reversed(faults), key=lambda fault: fault.line or 0)


def to_play_on(match: tr.AnyMatch) -> tr.AnyMatch:
    """A game that was stopped goes on from where it stood."""
    if match.outcome and (match := position_at(match, match.move_count)).outcome:
        raise tr.DataError(
            "", say("This game is over. Look back, and play on from an earlier move.")
        )
    return match
