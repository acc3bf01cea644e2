"""What a `Setup` says that the seats have already won."""

from collections.abc import Collection, Sequence

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.text import shown
from tabletop_rules.games.quest_kids.options import Options, allies_in_play, tokens_in_play
from tabletop_rules.games.quest_kids.setups import Setup
from tabletop_rules.games.quest_kids.state import AllyTile, Holding

_PILE_COUNTER = 4


def read_holdings(
    check: Checker, players: int, options: Options, setup: Setup
) -> tuple[Holding, ...]:
    """Each seat's holding, with a fault for whatever play could not have led to."""
    box, allies = options.components._box, allies_in_play(options)
    tokens = dict.fromkeys(tokens_in_play(options))

    def won(field: str, ids: Collection[str], noun: str) -> Sequence[tuple[str, ...]]:
        by_seat = check.seated(f"setup.{field}", getattr(setup, field), players, ())
        named = [
            (f"setup.{field}[{seat}][{place}]", id)
            for seat, each in enumerate(by_seat)
            for place, id in enumerate(each)
        ]
        if field == "tokens":
            named += [(f"setup.treasure[{place}]", id) for place, id in enumerate(setup.treasure)]
        check.distinct((where, check.known(where, id, ids, noun)) for where, id in named)
        return by_seat

    holdings = tuple(
        map(
            Holding,
            won("heroes", box.heroes, "a hero"),
            _ally_tiles(
                check,
                won("allies", allies, "an ally in this game"),
                won("gifts", allies, "an ally in this game"),
                check.seated("setup.used", setup.used, players, ()),
            ),
            won("bad_guys", box.bad_guys, "a bad guy"),
            won("tokens", tokens, "a token in this game"),
        )
    )
    if not check.faults:
        _check_earned(check, options, holdings, len(tokens) - len(setup.treasure))
    return holdings


def _ally_tiles(
    check: Checker,
    found: Sequence[tuple[str, ...]],
    gifts: Sequence[tuple[str, ...]],
    used: Sequence[tuple[str, ...]],
) -> list[tuple[AllyTile, ...]]:
    finder = {ally: seat for seat, allies in enumerate(found) for ally in allies}
    receiver = {ally: (seat + 1) % len(found) for ally, seat in finder.items()}
    for seat, allies in enumerate(gifts):
        for ally in allies:
            if finder.get(ally, seat) == seat:
                why = f"{shown(ally)} must be among the allies of another seat"
                check.fault(f"setup.gifts[{seat}]", why)
            receiver[ally] = seat
    tiles = []
    for seat, spent in enumerate(used):
        held = [*found[seat], *(ally for ally, to in receiver.items() if to == seat)]
        tiles.append(tuple(AllyTile(ally, ally in found[seat], ally in spent) for ally in held))
        for place, ally in enumerate(spent):
            check.known(f"setup.used[{seat}][{place}]", ally, held, "an ally of this seat")
    return tiles


def _icons(options: Options, holding: Holding) -> int:
    return sum(options.components._box.bad_guys[guy].treasure for guy in holding.bad_guys)


def _check_earned(
    check: Checker, options: Options, holdings: Sequence[Holding], spare_tokens: int
) -> None:
    everyone_has_one = all(holding.heroes for holding in holdings)
    for seat, holding in enumerate(holdings):
        if len(holding.heroes) > 1 and not everyone_has_one:
            check.fault(f"setup.heroes[{seat}]", "has a second hero before everyone has a first")
        if holding.bad_guys and not holding.heroes:
            check.fault(f"setup.bad_guys[{seat}]", "cannot be won without a hero")
        if len(holding.tokens) > (icons := _icons(options, holding)):
            why = f"has {len(holding.tokens)}, but this seat's bad_guys bring {icons}"
            check.fault(f"setup.tokens[{seat}]", why)
    if sum(_icons(options, holding) for holding in holdings) > spare_tokens:
        check.fault("setup.treasure", "leaves too few tokens for the bad guys already won")


def with_treasure(
    options: Options, holdings: Sequence[Holding], top: tuple[str, ...], seed: int
) -> tuple[tuple[Holding, ...], tuple[str, ...]]:
    """The holdings with all the tokens due to them, and the pile that remains."""
    placed = {*top, *(token for holding in holdings for token in holding.tokens)}
    rest = shuffled((t for t in tokens_in_play(options) if t not in placed), seed, _PILE_COUNTER)
    full = []
    for holding in holdings:
        due = _icons(options, holding) - len(holding.tokens)
        full.append(attrs.evolve(holding, tokens=holding.tokens + rest[:due]))
        rest = rest[due:]
    return tuple(full), top + rest
