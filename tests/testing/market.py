"""Market: a small game with a reshuffle and a peek, for the worlds that the kit makes itself.

Everyone holds two wares. On a turn, sell one for its number and draw another, or pay a coin to
peek at the top of the deck. An empty deck is made again from what was sold. Most coins wins.
"""

import re
from itertools import chain

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="market", title="Market", players=range(2, 4))
WARES, TURNS = tuple(range(1, 11)), 14


@attrs.frozen(kw_only=True)
class Options:
    purse: int = tr.option(0, low=0, high=9)


@attrs.frozen(kw_only=True)
class Setup:
    pass


@attrs.frozen
class Move:
    ware: int | None  # A peek has none.

    def __str__(self):
        return "peek" if self.ware is None else f"sell {self.ware}"


PEEK = Move(None)


@attrs.frozen
class State:
    seed: int
    hands: tuple
    coins: tuple
    deck: tuple
    sold: tuple = ()
    peekers: frozenset = frozenset()  # Those who know the top of the deck.
    turn: int = 0


@attrs.frozen
class View:
    seat: object
    to_move: object
    phase: str
    scores: tuple
    hand: tuple
    sold: tuple
    turn: int
    top: object  # Only with recall.


@attrs.frozen
class Event:
    kind: str
    numbers: tuple = ()
    reveals: bool = False

    def __str__(self):
        return f"{self.kind.capitalize()}: {list(self.numbers)}."


def new_game(players, *, seed, options=None, setup=None):
    players = tr.check_players(INFO, players)
    purse = tr.check_options(options, Options, players).purse
    tr.given_or_default("setup", setup, Setup)
    return _dealt(tr.shuffled(WARES, seed, 0), seed, (purse,) * players)


def _dealt(wares, seed, coins):
    hands = tuple(tuple(sorted(wares[2 * seat : 2 * seat + 2])) for seat in range(len(coins)))
    return State(seed, hands, coins, wares[2 * len(coins) :])


def to_move(state):
    return None if state.turn == TURNS else state.turn % len(state.hands)


def all_moves(players, options=None):
    return (*map(Move, WARES), PEEK)


def legal_moves(state):
    return () if (seat := to_move(state)) is None else (*map(Move, state.hands[seat]), PEEK)


def put(values, seat, value):
    return (*values[:seat], value, *values[seat + 1 :])


def reshuffled(wares, state):
    return tr.shuffled(wares, state.seed, 1 + state.turn)


def apply(state, move, reshuffled=reshuffled):
    if move not in legal_moves(state):
        raise tr.IllegalMoveError(move, "not_held", "Sell a ware that you hold, or peek.")
    seat = to_move(state)
    coins = put(state.coins, seat, state.coins[seat] + (move.ware or -1))
    if move == PEEK:
        return attrs.evolve(state, coins=coins, peekers=state.peekers | {seat}, turn=state.turn + 1)
    hand = tuple(sorted({*state.hands[seat], state.deck[0]} - {move.ware}))
    deck, sold = state.deck[1:], (*state.sold, move.ware)
    if not deck:
        deck, sold = reshuffled(sorted(sold), state), ()
    return State(state.seed, put(state.hands, seat, hand), coins, deck, sold, turn=state.turn + 1)


def score(state):
    return state.coins


def leaders(state):
    return frozenset(seat for seat, coins in enumerate(state.coins) if coins == max(state.coins))


def outcome(state):
    return tr.Outcome(leaders(state), "closed") if state.turn == TURNS else None


def view(state, seat, *, recall=False):
    seat = tr.check_seat(seat, len(state.hands))
    phase = "over" if state.turn == TURNS else "trade"
    hand = () if seat is None else state.hands[seat]
    top = state.deck[0] if recall and seat in state.peekers else None
    return View(seat, to_move(state), phase, state.coins, hand, state.sold, state.turn, top)


def events(state, move, seat):
    own = tr.check_seat(seat, len(state.hands)) == to_move(state)
    top = state.deck[:1] * own
    if move == PEEK:
        return (Event("peeked", top, own),)
    seen = Event("sold", (move.ware,), not own), Event("drew", top, own)
    return seen + (Event("reshuffled"),) * (len(state.deck) == 1)


def parse_move(text):
    if found := re.fullmatch(r"\s*(?:peek|sell\s+([0-9]{1,2}))\s*", text.lower()):
        return Move(found[1] and int(found[1]))
    raise tr.NotationError(text, ("sell 7", "peek"))


def determinize(view, *, seed):
    unseen = [ware for ware in WARES if ware not in (*view.hand, *view.sold, view.top)]
    wares, top = list(tr.shuffled(unseen, seed, 100)), () if view.top is None else (view.top,)
    seats = range(len(view.scores))
    hands = [
        view.hand if n == view.seat else tuple(sorted([wares.pop(), wares.pop()])) for n in seats
    ]
    peekers = frozenset([view.seat] * len(top))
    return State(seed, tuple(hands), view.scores, (*top, *wares), view.sold, peekers, view.turn)


def twin(match, seat, seed):
    """The wares under the top of the deck are mixed, in the latest shuffle."""
    *earlier, last = match.chance
    unseen = match.state.deck[1:]
    order = last.order[: len(last.order) - len(unseen)] + tr.shuffled(unseen, seed, 0)
    return seed, match.setup, match.moves, [*earlier, tr.Shuffle(last.move_count, order)]


def pieces(state):
    return [*chain(*state.hands), *state.deck, *state.sold]
