"""The tensor of Quest Kids. Every piece of the set has a place, in play or not."""

from collections import Counter
from typing import Final, get_args

from tabletop_rules.adapters.parts import Axis, Parts, seat_parts, share, squashed
from tabletop_rules.games.quest_kids import Components, Recall, View
from tabletop_rules.games.quest_kids.state import Phase

_PHASES: Final = Axis(get_args(Phase))
_FLIPS_LEFT: Final = Axis(range(4))


def parts(view: View) -> Parts:
    box = view.options.components
    return {
        **seat_parts(view),
        "phase": _PHASES.one(view.phase),
        "stars": share(view.scores, _all_stars(box)),
        "groups": Axis(group.id for group in box.groups).count(view.groups),
        "flips_left": _FLIPS_LEFT.one(view.flips_left),
        "extra_flip_used": [view.extra_flip_used],
        "extra_turns": squashed([view.extra_turns], 1),
        "gate_open": [view.gate_open],
        "pile_size": share([view.pile_size], len(box.tokens)),
        **_holdings(view),
        **_tiles(view),
    }


def _holdings(view: View) -> Parts:
    box, holdings = view.options.components, view.holdings
    allies = Axis(ally.id for ally in box.allies)
    return {
        "heroes": Axis(hero.id for hero in box.heroes).rows([h.heroes for h in holdings]),
        "starred": allies.rows([[t.ally for t in h.allies if t.starred] for h in holdings]),
        "powers": allies.rows([[t.ally for t in h.allies if not t.used] for h in holdings]),
        "gift": allies.one(view.gift),
        "bad_guys": Axis(_bad_guys(box)).rows([h.bad_guys for h in holdings]),
        "tokens": Axis(token.id for token in box.tokens).rows([h.tokens for h in holdings]),
    }


def _tiles(view: View) -> Parts:
    box, positions = view.options.components, view.tree_house + view.forest + view.river
    characters = Axis([*(h.id for h in box.heroes), *(a.id for a in box.allies), *_bad_guys(box)])
    places, recall = Axis(positions), view.recall or Recall((), (), ())
    known = dict(recall.tiles + view.face_up + view.peeked)
    times_known = Counter(known.values())
    peeks = [{at for by, at in recall.peeks if by == seat} for seat in range(len(view.scores))]
    return {
        "face_down": places.count(view.face_down),
        "face_up": places.count(at for at, _ in view.face_up),
        "flipped": places.count(view.flipped),
        "peeked_at": places.count(view.peeked_at),
        "tiles": characters.rows([[known.get(at)] for at in positions]),
        "pairs": places.count(at for at, tile in known.items() if times_known[tile] == 2),
        "seen_by_all": places.count(recall.seen_by_all),
        "peeks": places.rows(peeks),
    }


def _bad_guys(box: Components) -> list[str]:
    return [guy.id for group in box.groups for guy in group.bad_guys]


def _all_stars(box: Components) -> int:
    characters = sum(hero.stars for hero in box.heroes) + sum(ally.stars for ally in box.allies)
    return characters + sum(token.hero_stars for token in box.tokens)
