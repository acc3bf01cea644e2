"""What the game is, the choices that its rulebook leaves open, and the pieces they put in play."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias, get_args

import attrs

from tabletop_rules.core.checks import check_players, given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker, unknown
from tabletop_rules.core.names import PieceNames, without_joiners
from tabletop_rules.core.options import check_options, option
from tabletop_rules.core.phrases import say
from tabletop_rules.core.protocol import Info

from .components import MAX_PIECES, Components
from .moves import Power
from .pieces import Ally, Mode, ModeName, Tile, Token
from .places import Areas, Positions
from .stand_in import STAND_IN

INFO: Final = Info(
    name="quest_kids", title="The Quest Kids: Matching Adventure", players=range(2, 7), revision=1
)

HeroGate: TypeAlias = Literal["closed", "allies_only"]


def mode_of(options: "Options") -> Mode:
    modes = options.components.modes
    for mode in modes:
        if mode.name == options.mode:
            return mode
    why = unknown(options.mode, [mode.name for mode in modes], say("a mode of this set"))
    raise SetupError("mode", why)


def _chosen_groups(options: "Options") -> tuple[str, ...] | None:
    """As many as the mode needs, by id, in the order of the set."""
    if options.groups is None:
        return None
    groups = options.components.box.groups
    with Checker() as check:
        words = check.ids("groups", without_joiners(options.groups), MAX_PIECES)
        named = PieceNames.of(groups, say("a group")).read_all(check, "groups", words)
        check.distinct(named.items())
    if len(named) != (needed := mode_of(options).groups):
        why = say(
            "must name {needed} for the {mode} mode, not {given}",
            needed=needed,
            mode=options.mode,
            given=len(named),
        )
        raise SetupError("groups", why)
    return tuple(group for group in groups if group in named.values())


@attrs.frozen(kw_only=True)
class Options:
    """The rules and pieces in force."""

    mode: ModeName = option(
        "shortest",
        title=say("Length of the game"),
        help=say("A longer game has more bad guys to remember, and more treasure to win."),
        titles={
            "shortest": say("Short and easy"),
            "longer": say("Longer and harder"),
            "longest": say("Longest and hardest"),
        },
        check=lambda options: mode_of(options).name,
    )
    groups: tuple[str, ...] | None = option(
        None,
        title=say("Groups of bad guys"),
        help=say("Choose as many as the length of the game needs, or leave it to chance."),
        check=_chosen_groups,
    )
    allies: bool = option(
        True,
        title=say("Play with allies"),
        help=say("Allies bring special powers. Leave them out for a simpler game."),
    )
    first_player: int = option(
        0,
        title=say("Who goes first"),
        help=say("The seat that starts, counting from 0. Let the youngest player begin."),
        low=0,
        high={players: players - 1 for players in INFO.players},
    )
    hero_gate: HeroGate = option(
        "closed",
        title=say("The Tree House, once you have a hero"),
        help=say(
            "Nobody gets a second hero until everyone has one. "
            "Choose whether a player with a hero may look for allies in the meantime."
        ),
        titles={
            "closed": say("Closed until everyone has a hero"),
            "allies_only": say("Open, but only for finding allies"),
        },
    )
    components: Components = option(
        STAND_IN,
        title=say("Tiles and tokens"),
        help=say("The pieces to play with. The default is a stand-in set, not the publisher's."),
        repr=lambda pieces: "STAND_IN" if pieces == STAND_IN else repr(pieces),
    )

    @staticmethod
    def data_schema() -> dict[str, object]:
        """With the stand-in pieces, a schema can say which groups there are, and how many."""
        listed = {"type": ["array", "null"]}  # Ajv wants a type beside the keywords for it.
        counts = []
        for mode in STAND_IN.modes:
            required = [] if mode.name == _DEFAULT.mode else ["mode"]
            chosen = {"properties": {"mode": {"const": mode.name}}, "required": required}
            sized = {**listed, "minItems": mode.groups, "maxItems": mode.groups}
            counts.append({"if": chosen, "then": {"properties": {"groups": sized}}})
        ids = [group.id for group in STAND_IN.groups]
        groups = {**listed, "items": {"enum": ids}, "uniqueItems": True}
        stock = {"properties": {"components": {"const": STAND_IN}}}
        return {"if": stock, "then": {"properties": {"groups": groups}, "allOf": counts}}


_DEFAULT: Final = Options()


def check_players_and_options(players: int, options: Options | None) -> tuple[int, Options]:
    """The players and options, if they suit each other."""
    players = check_players(INFO, players)
    options = _DEFAULT if options is None else given_or_default("options", options, Options)
    with Checker() as check:
        with check.caught():
            check_options(options, Options, players)
        # A player who could never get a hero would keep the gate shut for good.
        if (heroes := len(options.components.heroes)) < players:
            why = say(
                "has {heroes} heroes, too few for {players} players", heroes=heroes, players=players
            )
            check.fault("options.components", why)
    return players, options


def tokens_in_play(options: Options) -> Mapping[str, Token]:
    without, tokens = set(mode_of(options).without), options.components.box.tokens
    return {id: token for id, token in tokens.items() if token.item not in without}


def allies_in_play(options: Options) -> Mapping[Tile, Ally]:
    return options.components.box.allies if options.allies else {}


def powers_in_play(options: Options) -> list[Power]:
    powers = {ally.power for ally in allies_in_play(options).values()}
    return [power for power in get_args(Power) if power in powers]


def places_in_play(options: Options) -> Areas[Positions]:
    pieces, places = options.components, options.components.box.places
    pairs = len(pieces.heroes) + len(allies_in_play(options))
    bad_guys = mode_of(options).groups * len(pieces.groups[0].bad_guys)
    return Areas(
        tree_house=places.tree_house[: 2 * pairs],
        forest=places.forest[:bad_guys],
        river=places.river[:bad_guys],
    )


def tree_house_columns(options: Options) -> int:
    return 5 if options.allies else 4
