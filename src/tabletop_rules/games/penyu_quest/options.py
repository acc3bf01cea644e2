"""What the game is, and the choices that its rulebook leaves open."""

from typing import Final, Literal, TypeAlias, get_args

import attrs

from tabletop_rules.core.checks import check_players, given_or_default
from tabletop_rules.core.faults import Checker, set_frozen
from tabletop_rules.core.protocol import Info
from tabletop_rules.core.text import shown
from tabletop_rules.games.penyu_quest.components import Components
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE
from tabletop_rules.games.penyu_quest.stand_in import STAND_IN

INFO: Final = Info(name="penyu_quest", title="Penyu Quest", players=range(2, 6), revision=1)

Ending: TypeAlias = Literal["deck", "time", "points", "cities"]
Doubling: TypeAlias = Literal["live", "when_played"]


@attrs.frozen(kw_only=True)
class Options:
    """The rules and cards in force."""

    ending: Ending = "deck"
    target_points: int = 15
    target_cities: int = 3
    rounds: int | None = None
    transport_pays: bool = False
    doubling: Doubling = "live"
    first_player: int = 0
    components: Components = attrs.field(
        default=STAND_IN, repr=lambda cards: "STAND_IN" if cards == STAND_IN else repr(cards)
    )

    def __attrs_post_init__(self) -> None:
        last_seat = INFO.players[-1] - 1
        with Checker() as check:
            set_frozen(
                self,
                ending=check.choice("ending", self.ending, get_args(Ending), "an ending"),
                target_points=check.number("target_points", self.target_points, 1),
                target_cities=check.number("target_cities", self.target_cities, 1),
                rounds=check.optional_number("rounds", self.rounds, 1),
                transport_pays=check.flag("transport_pays", self.transport_pays),
                doubling=check.choice("doubling", self.doubling, get_args(Doubling), "a doubling"),
                first_player=check.number("first_player", self.first_player, 0, last_seat),
            )
            if self.rounds is not None and self.ending != "time" and check.sound("ending"):
                check.fault("rounds", 'goes only with the ending "time"')
            if isinstance(self.components, Components):
                _check_target(check, self)
            else:
                check.fault("components", f"must be Components, not {shown(self.components)}")


def _check_target(check: Checker, options: Options) -> None:
    cities, experiences = options.components.cities, options.components.experiences
    if options.ending == "cities":
        total = sum(city.count for city in cities)
        if options.target_cities > total:
            check.fault("target_cities", f"must be at most {total}, the Cities in the set")
    elif options.ending == "points":
        total = sum(city.count * city.points for city in cities)
        total += sum(card.count * card.points * (2 if card.city else 1) for card in experiences)
        if options.target_points > total:
            check.fault("target_points", f"must be at most {total}, all the points in the set")


def checked(players: int, options: Options | None) -> tuple[int, Options]:
    """The players and options, if they suit each other."""
    players = check_players(INFO, players)
    options = given_or_default("options", options, Options)
    with Checker() as check:
        check.number("options.first_player", options.first_player, 0, players - 1)
        needed, size = players * HAND_SIZE + 1, len(options.components.deck)
        if size < needed:
            check.fault("options.components", f"{players} players need {needed} cards, not {size}")
    return players, options
