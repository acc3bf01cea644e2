"""What is said at this table, with these players' names and in their language."""

import gettext
from collections.abc import Sequence

import attrs

import tabletop_rules as tr


@attrs.frozen
class Words:
    names: Sequence[str] = ()
    translations: gettext.NullTranslations | None = None

    def of(self, thing: object, view: tr.View | None = None) -> str:
        return tr.narrate(thing, names=self.names, translations=self.translations, view=view)

    def say(self, template: str, plural: str | None = None, /, **fields: object) -> str:
        return self.of(tr.say(template, plural, **fields))

    def seat(self, seat: int) -> str:
        """As it stands at the head of a row or a column."""
        return self.say("{seat}", seat=tr.seat_name(seat))
