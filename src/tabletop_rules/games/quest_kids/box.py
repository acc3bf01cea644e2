"""Look-up tables for a component set, built once so that play need not search or allocate."""

from collections.abc import Iterator, Sequence

from tabletop_rules.core.text import counted
from tabletop_rules.games.quest_kids.moves import Flip, Peek, Trade
from tabletop_rules.games.quest_kids.pieces import Ally, Face, Group, Hero, Power, Token


class Box:
    """The positions are those of the largest game; a smaller one uses the first of each area."""

    def __init__(
        self,
        heroes: Sequence[Hero],
        allies: Sequence[Ally],
        groups: Sequence[Group],
        tokens: Sequence[Token],
    ) -> None:
        self.heroes = {hero.id: hero for hero in heroes}
        self.allies = {ally.id: ally for ally in allies}
        self.groups = {group.id: group for group in groups}
        self.bad_guys = {guy.id: guy for group in groups for guy in group.bad_guys}
        self.group_of = {guy.id: group.id for group in groups for guy in group.bad_guys}
        self.tokens = {token.id: token for token in sorted(tokens, key=lambda token: token.id)}
        self.legend = tuple(self._faces())
        self.tile_names = {face.id: face.name for face in self.legend if face.kind != "token"}
        self.token_names = {face.id: face.name for face in self.legend if face.kind == "token"}

        self.tree_house = tuple(f"T{n}" for n in range(2 * (len(heroes) + len(allies))))
        self.forest = tuple(f"F{n}" for n in range(len(self.bad_guys)))
        self.river = tuple(f"R{n}" for n in range(len(self.bad_guys)))
        self.place = {at: n for n, at in enumerate(self.tree_house + self.forest + self.river)}

        self.flip = {position: Flip(position) for position in self.place}
        self.peek = {position: Peek(position) for position in self.place}
        self.trade = {token: Trade(token) for token in self.tokens}

    def _faces(self) -> Iterator[Face]:
        for hero in self.heroes.values():
            yield Face(hero.id, "hero", hero.name, None, f"{counted(hero.stars, 'star')}.")
        for ally in self.allies.values():
            yield Face(ally.id, "ally", ally.name, ally.power, _power_text(ally.power))
        for guy in self.bad_guys.values():
            text = f"{counted(guy.treasure, 'treasure')}."
            yield Face(guy.id, "bad_guy", guy.name, self.group_of[guy.id], text)
        for token in self.tokens.values():
            owner = self.heroes[token.hero].name
            name = f"{owner}'s {token.item.replace('-', ' ')}"
            text = f"{counted(token.stars, 'star')}, or {token.hero_stars} with {owner}."
            yield Face(token.id, "token", name, token.item, text)


def _power_text(power: Power) -> str:
    return {
        "peek": "Look at one face-down tile in secret.",
        "extra-flip": "Flip one more tile after the usual ones.",
        "extra-turn": "Take another turn after this one.",
        "trade": "Swap one of your treasures for the top of the pile.",
    }[power]
