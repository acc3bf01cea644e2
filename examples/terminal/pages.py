"""What a person can ask to read: the commands, the rules and a hint."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

import tabletop_rules as tr
from examples.terminal.drawing.common import columns
from examples.terminal.review import can_be_coached
from examples.terminal.words import COMMANDS, Words
from tabletop_rules import bots

_EFFECTS = {
    "moves": tr.say("list every legal move, with numbers"),
    "rules": tr.say("read how to play"),
    "hint": tr.say("ask a bot what it would do"),
    "more": tr.say("show the rest of the table"),
    "back": tr.say("take back your last move, if it showed nothing new"),
    "save": tr.say("save now, and after each move from now on"),
    "resign": tr.say("give up, which ends the game"),
    "quit": tr.say("leave"),
}


def help_page(match: tr.AnyMatch, words: Words) -> Iterator[RenderableType]:
    yield words.of(match.snapshot(match.to_move)) + "\n"
    example = words.of(match.legal_moves[0], match.view(match.to_move))
    yield words.say("Type a number from the list, or a move such as: {move}", move=example) + "\n"
    commands = columns("", "")
    commands.add_row(Text("Enter", "bold"), words.say("make the move, when there is only one"))
    typed = COMMANDS | {"save": tr.say("{save} [FILE]", save=COMMANDS["save"])}
    for command, effect in _EFFECTS.items():
        commands.add_row(Text(words.of(typed[command]), "bold"), words.of(effect))
    yield commands


def rules(match: tr.AnyMatch, words: Words) -> list[RenderableType]:
    sections = tr.how_to_play(
        match.game, match.options, names=words.names, translations=words.translations
    )
    texts = [Text.assemble((each.title, "bold"), "\n", each.text, "\n") for each in sections]
    return [*texts] or [words.say("This game does not give its rules.")]


def hint(match: tr.AnyMatch, words: Words) -> str:
    game: Any = match.game
    view, moves, seed = match.view(match.to_move, recall=True), match.legal_moves, match.move_count
    if not can_be_coached(game):
        return words.say("This game gives no hints.")
    (best, _), *_ = bots.analyse(game, view, moves, seed=seed)
    why = bots.explain(game, view, moves, best, seed=seed)
    return words.say("Hint: {move}", move=words.of(best, view)) + "\n" + words.of(why)
