"""Salvage: a small game with dice and a sealed choice, of which the kit knows nothing.

In each round everyone rolls two dice in secret, and seals a bid of coins in turn. Then all is
shown, the bids are paid, and the highest total of dice and bid takes the top crate, unseen until
then. If all totals are level, the round's first bidder may keep the crate or sink it. Most cargo
wins.
"""

import re
from itertools import chain

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="salvage", title="Salvage", players=range(2, 5))
CRATES = tuple(range(1, 9))
ROUNDS, COINS, HIGHEST_BID = 5, 7, 3


@attrs.frozen(kw_only=True)
class Options:
    pass


@attrs.frozen(kw_only=True)
class Setup:
    rolls: tuple = ()  # For the first rounds: each seat's dice.
    crates: tuple = ()  # The top of the pile.


@attrs.frozen
class Bid:
    coins: int

    def __str__(self):
        return f"bid {self.coins}"


@attrs.frozen
class Settle:
    how: str

    def __str__(self):
        return self.how


BIDS = tuple(map(Bid, range(HIGHEST_BID + 1)))
SETTLEMENTS = (Settle("keep"), Settle("sink"))


@attrs.frozen
class State:
    seed: int
    rolls: tuple
    round: int
    dice: tuple
    bids: tuple  # By seat; None until sealed.
    purses: tuple
    bank: int
    pile: tuple
    holds: tuple
    sunk: tuple = ()


@attrs.frozen
class View:
    seat: object
    to_move: object
    phase: str
    scores: tuple
    round: int
    dice: tuple
    bid: object
    sealed: tuple
    purses: tuple
    bank: int
    holds: tuple
    sunk: tuple


@attrs.frozen
class Event:
    kind: str
    seat: int
    numbers: tuple = ()
    reveals: bool = False

    def __str__(self):
        return f"Seat {self.seat} {self.kind} {' '.join(map(str, self.numbers))}".strip() + "."


def roll(players, seed, round, rolls=()):
    if round < len(rolls):
        return rolls[round]
    counters = [(round * players + seat) * 2 + 1 for seat in range(players)]
    return tuple((tr.roll(6, seed, n), tr.roll(6, seed, n + 1)) for n in counters)


def new_game(players, *, seed, options=None, setup=None):
    players = tr.check_players(INFO, players)
    tr.given_or_default("options", options, Options)
    setup = tr.given_or_default("setup", setup, Setup)
    pile = setup.crates + tr.shuffled((c for c in CRATES if c not in setup.crates), seed, 0)
    dice, blank = roll(players, seed, 0, setup.rolls), (None,) * players
    return State(seed, setup.rolls, 0, dice, blank, (COINS,) * players, 0, pile, ((),) * players)


def phase(state):
    if state.round == ROUNDS:
        return "over"
    return "bid" if None in state.bids else "level"


def to_move(state):
    sealed = sum(bid is not None for bid in state.bids)
    return None if state.round == ROUNDS else (state.round + sealed) % len(state.bids)


def all_moves(players, options=None):
    return BIDS + SETTLEMENTS


def legal_moves(state):
    if phase(state) == "bid":
        return BIDS[: state.purses[to_move(state)] + 1]
    return SETTLEMENTS if phase(state) == "level" else ()


def put(values, seat, value):
    return (*values[:seat], value, *values[seat + 1 :])


def apply(state, move):
    seat = to_move(state)
    if move not in legal_moves(state):
        if isinstance(move, Bid) and phase(state) == "bid":
            coins = state.purses[seat]
            raise tr.IllegalMoveError(move, "too_poor", f"You have {coins}.", {"coins": coins})
        raise tr.IllegalMoveError(move, "not_now", "That is not what is due.")
    if isinstance(move, Settle):
        return _end_round(state, seat if move.how == "keep" else None)
    state = attrs.evolve(state, bids=put(state.bids, seat, move.coins))
    if None in state.bids:
        return state
    totals = [sum(dice) + bid for dice, bid in zip(state.dice, state.bids, strict=True)]
    return state if len(set(totals)) == 1 else _end_round(state, totals.index(max(totals)))


def _end_round(state, taker):
    players, crate = len(state.bids), state.pile[:1]
    holds = state.holds if taker is None else put(state.holds, taker, state.holds[taker] + crate)
    return State(
        seed=state.seed,
        rolls=state.rolls,
        round=state.round + 1,
        dice=roll(players, state.seed, state.round + 1, state.rolls),
        bids=(None,) * players,
        purses=tuple(coins - bid for coins, bid in zip(state.purses, state.bids, strict=True)),
        bank=state.bank + sum(state.bids),
        pile=state.pile[1:],
        holds=holds,
        sunk=state.sunk + crate * (taker is None),
    )


def score(state):
    return tuple(map(sum, state.holds))


def leaders(state):
    scores = score(state)
    return frozenset(seat for seat, cargo in enumerate(scores) if cargo == max(scores))


def outcome(state):
    return tr.Outcome(leaders(state), "last_round") if state.round == ROUNDS else None


def view(state, seat, *, recall=False):
    seat = tr.check_seat(seat, len(state.bids))
    return View(
        seat=seat,
        to_move=to_move(state),
        phase=phase(state),
        scores=score(state),
        round=state.round,
        dice=() if seat is None else state.dice[seat],
        bid=None if seat is None else state.bids[seat],
        sealed=tuple(bid is not None for bid in state.bids),
        purses=state.purses,
        bank=state.bank,
        holds=state.holds,
        sunk=state.sunk,
    )


def events(state, move, seat):
    seat, mover, after = tr.check_seat(seat, len(state.bids)), to_move(state), apply(state, move)
    if isinstance(move, Bid):
        seen = [Event("sealed", mover, (move.coins,) * (seat == mover))]
        bids = put(state.bids, mover, move.coins)
    else:
        seen, bids = [Event("settled", mover)], state.bids
    if phase(after) == "level":
        seen.append(Event("is level with all", to_move(after), reveals=True))
    if after.round > state.round:
        seen += [Event("showed", n, (*state.dice[n], bid), True) for n, bid in enumerate(bids)]
        seen.append(Event("turned up", mover, state.pile[:1], True))
        seen += [] if seat is None else [Event("rolled", seat, after.dice[seat], True)]
    return tuple(seen)


def parse_move(text):
    if found := re.fullmatch(r"\s*(?:bid\s+([0-9])|(keep|sink))\s*", text.lower()):
        return Bid(int(found[1])) if found[1] else Settle(found[2])
    raise tr.NotationError(text, ("bid 2", "keep", "sink"))


def guess(view, seed):
    """Dice and bids for every seat, which need not be level."""
    dice, bids = roll(len(view.scores), seed, ROUNDS + 1), ()
    for seat, (sealed, coins) in enumerate(zip(view.sealed, view.purses, strict=True)):
        bids += (tr.roll(min(coins, HIGHEST_BID) + 1, seed, 1000 + seat) - 1 if sealed else None,)
    if view.seat is None:
        return dice, bids
    return put(dice, view.seat, view.dice), put(bids, view.seat, view.bid)


def determinize(view, *, seed):
    dice, bids = guess(view, seed)
    if view.phase == "level":
        dice, bids = _level(view, seed)
    gone = (*chain(*view.holds), *view.sunk)
    pile = tr.shuffled((crate for crate in CRATES if crate not in gone), seed, 0)
    return State(
        seed, (), view.round, dice, bids, view.purses, view.bank, pile, view.holds, view.sunk
    )


def _level(view, seed):
    """One seat's total, and for each of the others some way of making it."""
    rolls = [(one, two) for one in range(1, 7) for two in range(1, 7)]
    ways = [
        [(view.dice, view.bid)]
        if seat == view.seat
        else [(dice, bid) for dice in rolls for bid in range(min(coins, HIGHEST_BID) + 1)]
        for seat, coins in enumerate(view.purses)
    ]
    totals = set.intersection(*({sum(dice) + bid for dice, bid in each} for each in ways))
    total = sorted(totals)[tr.roll(len(totals), seed, 2000) - 1]
    ways = [[way for way in each if sum(way[0]) + way[1] == total] for each in ways]
    chosen = [each[tr.roll(len(each), seed, 2001 + n) - 1] for n, each in enumerate(ways)]
    return tuple(zip(*chosen, strict=True))


def twin(match, seat, seed):
    """The finished rounds and this seat's own dice stay. The rest is rolled and sealed afresh."""
    state, players, moves = match.state, match.players, list(match.moves)
    if phase(state) == "level":
        dice = tuple(pair if n == seat else pair[::-1] for n, pair in enumerate(state.dice))
    else:
        dice = roll(players, seed, state.round)
        dice = dice if seat is None else put(dice, seat, state.dice[seat])
        sealed = sum(bid is not None for bid in state.bids)
        for turn in range(sealed):
            if (bidder := (state.round + turn) % players) != seat:
                most = min(state.purses[bidder], HIGHEST_BID)
                moves[turn - sealed] = Bid(tr.roll(most + 1, seed, 1000 + turn) - 1)
    past = tuple(roll(players, match.seed, n, match.setup.rolls) for n in range(state.round))
    first = new_game(players, seed=match.seed, setup=match.setup)
    return seed, Setup(rolls=(*past, dice), crates=first.pile[: state.round]), moves


def pieces(state):
    coins = ["coin"] * (sum(state.purses) + state.bank)
    return [*state.pile, *chain(*state.holds), *state.sunk, *coins]


TOOLS = tr.Tools(twin=twin, pieces=pieces)
