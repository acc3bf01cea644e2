"""How to play, in our own words, for the options and the pieces in force."""

from collections.abc import Iterator

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.phrases import Phrase, piece_name, say, seat_name, sentences
from tabletop_rules.core.protocol import Section

from ..options import (
    Options,
    allies_in_play,
    mode_of,
    places_in_play,
    powers_in_play,
    tokens_in_play,
)
from ..powers import POWERS
from ..turns import usual_flips
from .labels import item_name


def how_to_play(options: Options | None = None) -> tuple[Section, ...]:
    """The rules in force, a section at a time."""
    options = given_or_default("options", options, Options)
    parts = (
        (say("The aim"), _aim()),
        (say("The table"), _table(options)),
        (say("Your turn"), _turn()),
        (say("The Tree House"), _tree_house(options)),
        (say("Adventures"), _adventures()),
        (say("Allies"), _allies(options)),
        (say("Stars and winning"), _winning(options)),
    )
    return tuple(Section(title, text) for title, lines in parts if (text := sentences(*lines)))


def _aim() -> Iterator[Phrase]:
    yield say(
        "This is a memory game. Every character is on two face-down tiles. Find both in one turn "
        "and the pair is yours. Pairs lead to stars, and you want more stars than anyone else."
    )


def _table(options: Options) -> Iterator[Phrase]:
    places, mode, box = places_in_play(options), mode_of(options), options.components.box
    tiles = len(places.tree_house)
    if allies_in_play(options):
        yield say("The Tree House (T) has {tiles} tiles, hiding heroes and allies.", tiles=tiles)
    else:
        yield say("The Tree House (T) has {tiles} tiles, all hiding heroes.", tiles=tiles)
    yield say(
        "There {is|are} {count} bad {guy,|guys, each} with one tile in the Forest (F) and one by"
        " the River (R).",
        count=len(places.forest),
    )
    if chosen := options.groups or (mode.groups == len(box.groups) and tuple(box.groups)):
        yield say(
            "Look out for {groups}.",
            groups=[piece_name(box.groups[group].name) for group in chosen],
        )
    else:
        yield say(
            "Chance picks {count} {group|groups} of bad guys from {groups}.",
            count=mode.groups,
            groups=[piece_name(group.name) for group in box.groups.values()],
        )
    yield say(
        "A face-down pile holds {count} {treasure|treasures}.", count=len(tokens_in_play(options))
    )
    if mode.without:
        yield say("These kinds are left out: {items}.", items=[*map(item_name, mode.without)])
    yield say("{seat} starts, and turns go round in order.", seat=seat_name(options.first_player))


def _turn() -> Iterator[Phrase]:
    yield say(
        "Spend each turn either in the Tree House or on an adventure: your first flip decides. "
        "Flip tiles one at a time, for everyone to see. When your flips are done, you take any "
        "pair among them. Then end your turn, and the other tiles turn back where they lie. "
        "Finding a pair does not let you go again. You cannot skip your flips, but if too few "
        "tiles are open to you, just flip those there are."
    )


def _tree_house(options: Options) -> Iterator[Phrase]:
    yield say(
        "Flip {number} tiles here. A pair of heroes puts that hero on your team. "
        "A second hero has to wait until everyone has a first.",
        number=usual_flips("tree_house"),
    )
    match options.hero_gate:
        case "closed":
            yield say("Until then, a player with a hero must stay out of the Tree House.")
        case "allies_only":
            yield say(
                "Until then, a player with a hero may still flip tiles here, "
                "but a pair of heroes just turns back."
            )


def _adventures() -> Iterator[Phrase]:
    yield say(
        "You can set out only if you began your turn with a hero. Flip {number} tiles, in any mix "
        "of Forest and River, and flip the last even if you already have a pair. A pair scares "
        "that bad guy away, and you draw as many treasures as its tile shows. Keep them face up.",
        number=usual_flips("adventure"),
    )


def _allies(options: Options) -> Iterator[Phrase]:
    allies = allies_in_play(options).values()
    if allies:
        yield say(
            "You do not need a hero to find a pair of allies. Keep the starred tile, and at once "
            "give the other to any other player. Each of the two tiles lends its power once, "
            "on its holder's own turn, even the turn in which it was found."
        )
    for power in powers_in_play(options):
        names = [piece_name(ally.name) for ally in allies if ally.power == power]
        yield say("{allies}: {power}", allies=names, power=POWERS[power].text)
        yield POWERS[power].small_print


def _winning(options: Options) -> Iterator[Phrase]:
    yield say("Play stops when the last pair has been taken.")
    stars = sorted({hero.stars for hero in options.components.heroes})
    if len(stars) == 1:
        yield say("Each hero is worth {count} {star|stars}.", count=stars[0])
    else:
        yield say("A hero is worth from {low} to {high} stars.", low=stars[0], high=stars[-1])
    if allies_in_play(options):
        yield say("An ally that you found gives you its stars, used or not. A gift gives none.")
    yield say(
        "Each treasure belongs to a hero and shows two numbers of stars. Count the second if that "
        "hero is on your team by the end, and the first if not. Bad guys give no stars. "
        "The most stars win, and players who tie share the win."
    )
