"""What the games' pages say cannot happen.

Each entry is a premise and a breach, both of a spectator's view and the legal moves as text. A
search that never met the premise has shown nothing.
"""

from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids


def fell(view, card):
    """Whether the card is in this quest's last challenge."""
    last = view.last_challenge
    current = last and last.quest == view.quest and view.phase != "over"
    return current and card in [played.card for played in last.cards]


def winning_card(view):
    last = view.last_challenge
    return next((played.card for played in last.cards if played.seat == last.winner), None)


def challenges_won(view):
    return sum(line.wins for line in view.sheet[-1])


def dealt(view):
    return view.options.hand_size or 55 // len(view.scores)


MYTHIC = {
    "Cards are held before the trump is chosen": (
        lambda v, moves: v.phase == "trump",
        lambda v, moves: any(v.hand_sizes),
    ),
    "A boast is larger than the hand": (
        lambda v, moves: v.phase == "boast",
        lambda v, moves: f"boast {dealt(v) + 1}" in moves,
    ),
    "A card may not be led": (
        lambda v, moves: v.phase == "play" and not v.lead_kingdom,
        lambda v, moves: len(moves) < v.hand_sizes[v.to_move],
    ),
    "A joker is forced on a hand with other cards": (
        lambda v, moves: moves and set(moves) <= {"play ally", "play dragon", "play treasure"},
        lambda v, moves: len(moves) < v.hand_sizes[v.to_move],
    ),
    "The Ally is a joker, or a forbidden Ace": (
        lambda v, moves: v.phase == "declare",
        lambda v, moves: len(moves) != (52 if v.options.ally_ace else 48),
    ),
    "The Dragon's challenge is scored": (
        lambda v, moves: fell(v, mythic.DRAGON),
        lambda v, moves: v.last_challenge.scored,
    ),
    "The Treasure wins, or the Dragon that cannot": (
        lambda v, moves: v.last_challenge and v.options.dragon == "cannot_win",
        lambda v, moves: winning_card(v) in (mythic.DRAGON, mythic.TREASURE),
    ),
    "The Treasure is won beside the Dragon": (
        lambda v, moves: fell(v, mythic.DRAGON) and fell(v, mythic.TREASURE),
        lambda v, moves: v.treasure == "won",
    ),
    "The Treasure waits into another quest": (
        lambda v, moves: v.sheet and v.phase == "trump",
        lambda v, moves: v.treasure != "unplayed",
    ),
    "A quest loses more than one win": (
        lambda v, moves: v.sheet,
        lambda v, moves: challenges_won(v) not in (dealt(v), dealt(v) - 1),
    ),
    "A quest starts at the Threat limit": (
        lambda v, moves: v.sheet and any(v.threat),
        lambda v, moves: max(v.threat) >= v.options.threat_limit,
    ),
    "The game ends within a quest, or short of the target": (
        lambda v, moves: v.phase == "over",
        lambda v, moves: not v.sheet or any(v.hand_sizes) or max(v.scores) < v.options.target,
    ),
}


def experiences(view):
    """Each one that is face up, with its points and its owner's Cities."""
    for cards, points in zip(view.face_up, view.face_up_points, strict=True):
        pieces = [view.options.components.piece(card) for card in cards]
        cities = [piece for piece in pieces if isinstance(piece, penyu.City)]
        for piece, worth in zip(pieces, points, strict=True):
            if isinstance(piece, penyu.Experience):
                yield piece, worth, cities


PENYU = {
    "A seat is stuck in a claim": (
        lambda v, moves: v.claim,
        lambda v, moves: not moves,
    ),
    "A turn skips its draw": (
        lambda v, moves: v.phase == "draw",
        lambda v, moves: not moves or not set(moves) <= {"draw deck", "draw discard"},
    ),
    "An action is due from an empty hand": (
        lambda v, moves: v.phase == "act",
        lambda v, moves: not v.hand_sizes[v.to_move],
    ),
    "A turn starts with more than six cards": (
        lambda v, moves: v.phase == "draw",
        lambda v, moves: max(v.hand_sizes) > 6,
    ),
    "An Experience lies outside its owner's regions": (
        lambda v, moves: any(experiences(v)),
        lambda v, moves: any(
            card.region not in [city.region for city in own] for card, _, own in experiences(v)
        ),
    ),
    "An Experience doubles twice, or without its City": (
        lambda v, moves: any(experiences(v)),
        lambda v, moves: any(
            worth > card.points * (2 if card.city in [city.id for city in own] else 1)
            for card, worth, own in experiences(v)
        ),
    ),
    "A seat targets itself": (
        lambda v, moves: v.phase == "target",
        lambda v, moves: f"target {v.to_move}" in moves,
    ),
    'The ending "deck" reshuffles, or is exhausted': (
        lambda v, moves: v.options.ending == "deck" and not v.deck_size,
        lambda v, moves: v.reshuffles or v.ended not in (None, "deck"),
    ),
    "The game ends within a turn": (
        lambda v, moves: v.ended,
        lambda v, moves: v.claim or v.action or v.discards_due or max(v.hand_sizes) > 6,
    ),
    'The ending "time" ends by time without rounds': (
        lambda v, moves: v.options.ending == "time" and v.options.rounds is None,
        lambda v, moves: v.ended == "time",
    ),
}


def mover(view):
    return view.holdings[view.to_move]


def offered(moves, *starts):
    return any(move.startswith(starts) for move in moves)


def heroless(view):
    return not all(holding.heroes for holding in view.holdings)


KIDS = {
    "A tile is flipped twice in a turn": (
        lambda v, moves: v.flipped and offered(moves, "flip"),
        lambda v, moves: any(f"flip {place}" in moves for place in v.flipped),
    ),
    "A turn mixes the Tree House and an adventure": (
        lambda v, moves: len(v.flipped) > 1,
        lambda v, moves: len({place in v.tree_house for place in v.flipped}) > 1,
    ),
    "A pair is taken before the last flip": (
        lambda v, moves: len(v.flipped) == 2 and v.flips_left and not v.extra_flip_used,
        lambda v, moves: len(v.face_up) < 2,
    ),
    "A turn is passed by a seat that may flip": (
        lambda v, moves: offered(moves, "flip"),
        lambda v, moves: "end" in moves,
    ),
    "A gift waits, or goes to its finder": (
        lambda v, moves: v.gift,
        lambda v, moves: f"give {v.to_move}" in moves or offered(moves, "flip", "use", "end"),
    ),
    "A spent ally works again": (
        lambda v, moves: moves and mover(v).allies and all(a.used for a in mover(v).allies),
        lambda v, moves: offered(moves, "use"),
    ),
    "A turn has two extra flips": (
        lambda v, moves: v.extra_flip_used,
        lambda v, moves: "use extra-flip" in moves,
    ),
    "A seat without a hero adventures, or peeks there": (
        lambda v, moves: moves and not mover(v).heroes,
        lambda v, moves: offered(moves, "flip F", "flip R", "use peek F", "use peek R"),
    ),
    "A seat with a hero passes the closed gate": (
        lambda v, moves: (
            moves and mover(v).heroes and heroless(v) and v.options.hero_gate == "closed"
        ),
        lambda v, moves: offered(moves, "flip T", "use peek T"),
    ),
    "A seat has two heroes before all have one": (
        lambda v, moves: heroless(v),
        lambda v, moves: any(len(holding.heroes) > 1 for holding in v.holdings),
    ),
    "A trade is offered from an empty pile": (
        lambda v, moves: moves and not v.pile_size,
        lambda v, moves: offered(moves, "use trade"),
    ),
    "The game ends with a tile or a gift left, or goes on without": (
        lambda v, moves: not v.face_down or not moves,
        lambda v, moves: bool(moves) != bool(v.face_down or v.face_up or v.gift),
    ),
}

IMPOSSIBLE = {mythic: MYTHIC, penyu: PENYU, kids: KIDS}


def breach(game, met):
    """A predicate that gives the names of the broken rulings, and counts the premises in `met`."""

    def broken(state):
        seen = game.view(state, None), [str(move) for move in game.legal_moves(state)]
        due = [name for name, (premise, _) in IMPOSSIBLE[game].items() if premise(*seen)]
        met.update(due)
        return [name for name in due if IMPOSSIBLE[game][name][1](*seen)]

    return broken
