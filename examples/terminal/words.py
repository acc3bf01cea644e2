"""What is said at this table, with these players' names and in their language."""

import gettext
from collections.abc import Sequence

import attrs

import tabletop_rules as tr

# What may be typed in place of a move. The English word is read in every language.
COMMANDS = {
    "help": tr.say("help"),
    "moves": tr.say("moves"),
    "rules": tr.say("rules"),
    "hint": tr.say("hint"),
    "more": tr.say("more"),
    "back": tr.say("back"),
    "save": tr.say("save"),
    "resign": tr.say("resign"),
    "quit": tr.say("quit"),
}
_SYNONYMS = {"?": "help", "undo": "back", "exit": "quit", "q": "quit"}


@attrs.frozen
class Words:
    names: Sequence[str] = ()
    translations: gettext.NullTranslations | None = None

    def of(self, thing: object, view: tr.View | None = None, *, brief: bool = False) -> str:
        return tr.narrate(
            thing, names=self.names, translations=self.translations, view=view, brief=brief
        )

    def say(self, template: str, plural: str | None = None, /, **fields: object) -> str:
        return self.of(tr.say(template, plural, **fields))

    def seat(self, seat: int) -> str:
        """As it stands at the head of a row or a column."""
        return self.say("{seat}", seat=tr.seat_name(seat))

    def command(self, typed: str) -> str | None:
        """The key in `COMMANDS` of the command that this is, if it is one."""
        own = {self.of(word).casefold(): name for name, word in COMMANDS.items()}
        return ({name: name for name in COMMANDS} | _SYNONYMS | own).get(typed.casefold())

    def agrees(self, answer: str, *, default: bool) -> bool:
        """Whether an answer is yes, by its first letter."""
        meanings = {"yes": True, "no": False, self.say("yes"): True, self.say("no"): False}
        letters = {word[0].casefold(): meaning for word, meaning in meanings.items()}
        return letters.get(answer[:1].casefold(), default)
