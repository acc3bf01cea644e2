"""What the game is, the choices that its rulebook leaves open, and the pieces they put in play."""

from typing import Final, Literal, TypeAlias, get_args

import attrs

from tabletop_rules.core.checks import check_players, given_or_default
from tabletop_rules.core.faults import Checker, set_frozen, split
from tabletop_rules.core.protocol import Info
from tabletop_rules.core.text import shown
from tabletop_rules.games.quest_kids.components import MAX_PIECES, Components
from tabletop_rules.games.quest_kids.pieces import Mode, ModeName, Position
from tabletop_rules.games.quest_kids.stand_in import STAND_IN

INFO: Final = Info(
    name="quest_kids", title="The Quest Kids: Matching Adventure", players=range(2, 7), revision=1
)

HeroGate: TypeAlias = Literal["closed", "allies_only"]


@attrs.frozen(kw_only=True)
class Options:
    """The rules and pieces in force."""

    mode: ModeName = "shortest"
    groups: tuple[str, ...] | None = None
    allies: bool = True
    first_player: int = 0
    hero_gate: HeroGate = "closed"
    components: Components = attrs.field(
        default=STAND_IN, repr=lambda pieces: "STAND_IN" if pieces == STAND_IN else repr(pieces)
    )

    def __attrs_post_init__(self) -> None:
        last_seat = INFO.players[-1] - 1
        with Checker() as check:
            set_frozen(
                self,
                allies=check.flag("allies", self.allies),
                first_player=check.number("first_player", self.first_player, 0, last_seat),
                hero_gate=check.choice("hero_gate", self.hero_gate, get_args(HeroGate), "a gate"),
            )
            if not isinstance(self.components, Components):
                check.fault("components", f"must be Components, not {shown(self.components)}")
                return
            modes = [mode.name for mode in self.components.modes]
            set_frozen(self, mode=check.choice("mode", self.mode, modes, "a mode of this set"))
            if self.groups is not None:
                set_frozen(self, groups=_groups(check, self))


def _groups(check: Checker, options: Options) -> tuple[str, ...]:
    ids = options.components._box.groups
    given = check.each("groups", split(options.groups), MAX_PIECES)
    named = [(at, check.known(at, group, ids, "a group")) for at, group in given]
    check.distinct(named)
    needed = mode_of(options).groups
    if len(named) != needed and check.sound("mode", "groups"):
        check.fault("groups", f"must name {needed} for the {options.mode} mode, not {len(named)}")
    chosen = {group for _, group in named}
    return tuple(group for group in ids if group in chosen)


def mode_of(options: Options) -> Mode:
    return next(mode for mode in options.components.modes if mode.name == options.mode)


def tokens_in_play(options: Options) -> list[str]:
    without = set(mode_of(options).without)
    return [id for id, token in options.components._box.tokens.items() if token.item not in without]


def allies_in_play(options: Options) -> list[str]:
    return list(options.components._box.allies) if options.allies else []


def areas(options: Options) -> tuple[tuple[Position, ...], ...]:
    """The positions of the Tree House, the Forest and the River."""
    box = options.components._box
    pairs = len(box.heroes) + len(allies_in_play(options))
    bad_guys = mode_of(options).groups * len(options.components.groups[0].bad_guys)
    return box.tree_house[: 2 * pairs], box.forest[:bad_guys], box.river[:bad_guys]


def checked(players: int, options: Options | None) -> tuple[int, Options]:
    """The players and options, if they suit each other."""
    players = check_players(INFO, players)
    options = given_or_default("options", options, Options)
    with Checker() as check:
        check.number("options.first_player", options.first_player, 0, players - 1)
        if (heroes := len(options.components.heroes)) < players:
            check.fault("options.components", f"has {heroes} heroes, too few for {players} players")
    return players, options
