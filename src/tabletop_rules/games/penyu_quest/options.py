"""What the game is, and the choices that its rulebook leaves open."""

from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.checks import check_players, given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.options import check_options, option
from tabletop_rules.core.phrases import say
from tabletop_rules.core.protocol import Info

from .components import Components
from .experiences import experience_points
from .pieces import cards_needed
from .stand_in import STAND_IN

INFO: Final = Info(name="penyu_quest", title="Penyu Quest", players=range(2, 6), revision=1)

Ending: TypeAlias = Literal["deck", "time", "points", "cities"]


def total_cities(components: Components) -> int:
    return sum(city.count for city in components.cities)


def total_points(components: Components) -> int:
    """What one seat would score with every card of the set."""
    cities = {city.id for city in components.cities}
    return sum(city.count * city.points for city in components.cities) + sum(
        card.count * experience_points(card, cities) for card in components.experiences
    )


def _reachable_points(options: "Options") -> int:
    if options.target_points > (most := total_points(options.components)):
        raise SetupError("target_points", f"must be at most {most}, all the points in the set")
    return options.target_points


def _reachable_cities(options: "Options") -> int:
    if options.target_cities > (most := total_cities(options.components)):
        raise SetupError("target_cities", f"must be at most {most}, the Cities in the set")
    return options.target_cities


@attrs.frozen(kw_only=True)
class Options:
    """The rules and cards in force."""

    ending: Ending = option(
        "deck",
        title=say("The game ends"),
        help=say("However it ends, the player with the most points wins."),
        titles={
            "deck": say("When the deck runs out"),
            "time": say("When time is up"),
            "points": say("When someone has enough points"),
            "cities": say("When someone has enough Cities"),
        },
    )
    target_points: int = option(
        15,
        title=say("Points to end the game"),
        help=say("The game ends after the turn in which someone has this many points."),
        low=1,
        only_with={"ending": "points"},
        check=_reachable_points,
    )
    target_cities: int = option(
        3,
        title=say("Cities to end the game"),
        help=say("The game ends after the turn in which someone has this many Cities."),
        low=1,
        only_with={"ending": "cities"},
        check=_reachable_cities,
    )
    rounds: int | None = option(
        None,
        title=say("Rounds to play"),
        help=say(
            "A round is a turn for everyone. Leave this empty to play until the host stops the"
            " game."
        ),
        low=1,
        only_with={"ending": "time"},
    )
    transport_pays: bool = option(
        False,
        title=say("The ride counts as money too"),
        help=say(
            "The card that takes you to a City also pays part of its cost, so Cities come cheaper."
        ),
    )
    doubling: Literal["live", "when_played"] = option(
        "live",
        title=say("An Experience scores double"),
        help=say("Most Experiences name a City, and are worth twice as much to its owner."),
        titles={
            "live": say("Whenever you claim its City, before or after"),
            "when_played": say("Only if you claimed its City first"),
        },
    )
    first_player: int = option(
        0,
        title=say("Who starts"),
        help=say(
            "The seat that takes the first turn, counting from 0. By custom it is the youngest"
            " player's."
        ),
        low=0,
        high={players: players - 1 for players in INFO.players},
    )
    components: Components = option(
        STAND_IN,
        title=say("The cards"),
        help=say(
            "The built-in cards are stand-ins, not the publisher's. You can play with a set of"
            " your own."
        ),
        repr=lambda cards: "STAND_IN" if cards == STAND_IN else repr(cards),
    )

    @staticmethod
    def data_schema() -> dict[str, object]:
        """With the stand-in cards, a schema can say which targets are within reach."""
        limits = []
        for ending, total in (("points", total_points), ("cities", total_cities)):
            chosen = {"properties": {"ending": {"const": ending}}, "required": ["ending"]}
            target = {f"target_{ending}": {"type": "integer", "maximum": total(STAND_IN)}}
            limits.append({"if": chosen, "then": {"properties": target}})
        stock = {"properties": {"components": {"const": STAND_IN}}}
        return {"if": stock, "then": {"allOf": limits}}


_DEFAULTS: Final = Options()  # They suit any players.


def reshuffles(options: Options) -> bool:
    """Whether the Normal Discard becomes a new deck. If it did, the deck would never run out."""
    match options.ending:
        case "deck":
            return False
        case "time" | "points" | "cities":
            return True


def check_players_and_options(players: int, options: Options | None) -> tuple[int, Options]:
    """The players and options, if they suit each other."""
    players = check_players(INFO, players)
    if options is None:
        return players, _DEFAULTS
    options = given_or_default("options", options, Options)
    with Checker() as check:
        with check.caught():
            check_options(options, Options, players)
        needed, size = cards_needed(players), len(options.components.deck)
        if size < needed:
            check.fault("options.components", f"{players} players need {needed} cards, not {size}")
    return players, options
