"""Low Tide: a small game of our own, built from public names. See docs/tutorial_own_game.md.

Each player holds a few numbered shells. In each wave everyone lays one down, and must beat the
highest so far if they can. The highest takes the wave and leads the next. Fewest points wins.
"""

import re
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, ClassVar, Literal

import attrs

import tabletop_rules as tr

INFO = tr.Info(name="low_tide", title="Low Tide", players=range(2, 5))
SHELLS = range(1, 21)


@attrs.frozen(kw_only=True)
class Options:
    hand_size: int = tr.option(
        4, title=tr.say("Shells in a hand"), low=1, high=len(SHELLS) // INFO.players[-1]
    )


@attrs.frozen(kw_only=True)
class Setup:
    top: tuple[int, ...] = attrs.field(default=(), converter=tuple)  # Dealt first, to seat 0 on.

    def __attrs_post_init__(self) -> None:
        if len(set(self.top) & set(SHELLS)) < len(self.top):
            raise tr.SetupError("top", "must hold different shells from 1 to 20")


@attrs.frozen
class Lay:
    shell: int

    def __str__(self) -> str:
        return f"lay {self.shell}"

    def label(self, view: "View | None") -> str:
        return tr.say("Lay the {shell}", shell=self.shell)

    @staticmethod
    def parse(text: str) -> "Lay":  # With this, a move travels as its notation.
        return parse_move(text)


def parse_move(text: str) -> Lay:
    if found := re.fullmatch(r"\s*lay\s*([0-9]{1,2})\s*", text, re.IGNORECASE):
        return Lay(int(found[1]))
    raise tr.NotationError(text, ("lay 7",))


@attrs.frozen(repr=False)  # A state may end up in a log.
class State:
    HOLDS_SECRETS: ClassVar[bool] = True

    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    leader: int = 0
    wave: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()
    undealt: tuple[int, ...] = ()
    unbeaten: tuple[tuple[int, int], ...] = ()  # Each seat that could not beat a shell, with it.

    # Without these two, rich and IPython would list the fields all the same.
    def __rich_repr__(self) -> tuple[()]:
        return ()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


@attrs.frozen
class View:
    seat: int | None
    to_move: int | None
    phase: Literal["lay", "over"]
    scores: tuple[int, ...]
    hand: tuple[int, ...]
    wave: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    leader: int
    taken: tuple[int, ...]
    unbeaten: tuple[tuple[int, int], ...]

    def prompt(self) -> str:
        if self.to_move is None:
            return tr.say("The game is over.")
        if self.to_move != self.seat:
            return tr.say("{seat} is to lay a shell.", seat=tr.seat_name(self.to_move))
        if self.wave:
            return tr.say("Lay a shell. You must beat {best} if you can.", best=max(self.wave))
        return tr.say("Lead any shell. The highest takes the wave, and points are bad.")

    def areas(self) -> list[tr.Area]:
        scores = [
            tr.say("{seat}: {points}", seat=tr.seat_name(seat), points=points)
            for seat, points in enumerate(self.scores)
        ]
        return [
            tr.Area(tr.say("Your hand"), [tr.Item(str(each), [Lay(each)]) for each in self.hand]),
            tr.Area(tr.say("This wave"), [tr.Item(str(shell)) for shell in self.wave]),
            tr.Area(tr.say("Taken"), [tr.Item(str(shell)) for shell in self.taken]),
            tr.Area(tr.say("Scores"), map(tr.Item, scores)),
        ]


@attrs.frozen
class Event:
    kind: Literal["laid", "took"]
    seat: int
    number: int
    reveals: bool = False

    def __str__(self) -> str:
        seat = tr.seat_name(self.seat)
        if self.kind == "laid":
            return tr.say("{seat} laid {shell}.", seat=seat, shell=self.number)
        return tr.say("{seat} took {points}.", seat=seat, points=self.number)


def how_to_play(options: Options) -> tuple[tr.Section, ...]:
    deal = tr.say(
        "Each player holds {count} shell, numbered from 1 to 20.",
        "Each player holds {count} shells, numbered from 1 to 20.",
        count=options.hand_size,
    )
    wave = tr.say(
        "Everyone lays a shell, and must beat the highest so far if they can."
        " The highest scores the sum of the wave, and leads the next."
    )
    end = tr.say("When the hands are empty, the fewest points win. A tie is shared.")
    return (
        tr.Section(tr.say("The deal"), deal),
        tr.Section(tr.say("A wave"), wave),
        tr.Section(tr.say("Winning"), end),
    )


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    players = tr.check_players(INFO, players)
    size = tr.check_options(options, Options, players).hand_size
    top = tr.given_or_default("setup", setup, Setup).top
    deck = top + tr.shuffled((shell for shell in SHELLS if shell not in top), seed, 0)
    hands = [tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in range(players)]
    return State(tuple(hands), (0,) * players, undealt=deck[players * size :])


def all_moves(players: int, options: Options | None = None) -> tuple[Lay, ...]:
    return tuple(map(Lay, SHELLS))


def to_move(state: State) -> int | None:
    return (state.leader + len(state.wave)) % len(state.hands) if any(state.hands) else None


def legal_moves(state: State) -> tuple[Lay, ...]:
    if (seat := to_move(state)) is None:
        return ()
    higher = [shell for shell in state.hands[seat] if shell > max(state.wave, default=0)]
    return tuple(map(Lay, higher or state.hands[seat]))


def apply(state: State, move: Lay) -> State:
    seat, best = _checked_mover(state, move), max(state.wave, default=0)
    hands = tuple(tuple(shell for shell in hand if shell != move.shell) for hand in state.hands)
    unbeaten = (*state.unbeaten, (seat, best)) if move.shell < best else state.unbeaten
    wave = (*state.wave, move.shell)
    if len(wave) < len(hands):
        return State(hands, state.scores, state.leader, wave, state.taken, state.undealt, unbeaten)
    taker = (state.leader + wave.index(max(wave))) % len(hands)
    scores = [points + sum(wave) * (other == taker) for other, points in enumerate(state.scores)]
    return State(hands, tuple(scores), taker, (), state.taken + wave, state.undealt, unbeaten)


def _checked_mover(state: State, move: Lay) -> int:
    if (seat := to_move(state)) is None:
        raise tr.IllegalMoveError(move, "game_over", tr.say("The game is over."))
    if not isinstance(move, Lay) or move.shell not in state.hands[seat]:
        raise tr.IllegalMoveError(move, "shell_not_in_hand", tr.say("Lay a shell from your hand."))
    if move not in legal_moves(state):
        best = max(state.wave)
        why = tr.say("You can beat {best}.", best=best)
        raise tr.IllegalMoveError(move, "must_beat", why, {"best": best})
    return seat


def view(state: State, seat: int | None, *, recall: bool = False) -> View:
    """All that was ever shown stays on the table, so `recall` has nothing to add."""
    seat = tr.check_seat(seat, len(state.hands))
    return View(
        seat=seat,
        to_move=to_move(state),
        phase="lay" if any(state.hands) else "over",
        scores=state.scores,
        hand=() if seat is None else state.hands[seat],
        wave=state.wave,
        hand_sizes=tuple(map(len, state.hands)),
        leader=state.leader,
        taken=state.taken,
        unbeaten=state.unbeaten,
    )


def events(state: State, move: Lay, seat: int | None) -> tuple[Event, ...]:
    seat, after, mover = tr.check_seat(seat, len(state.hands)), apply(state, move), to_move(state)
    assert mover is not None
    laid = Event("laid", mover, move.shell, reveals=seat != mover)
    if after.wave:
        return (laid,)
    return laid, Event("took", after.leader, sum(state.wave) + move.shell)


def score(state: State) -> tuple[int, ...]:
    return state.scores


def ranks(state: State) -> tuple[int, ...]:
    return tuple(1 + sum(other < points for other in state.scores) for points in state.scores)


def leaders(state: State) -> frozenset[int]:
    return frozenset(seat for seat, rank in enumerate(ranks(state)) if rank == 1)


def verdict(state: State, seats: Collection[int]) -> str:
    """Who wins among these seats. After a stop, those who resigned are not among them."""
    if not seats:
        raise tr.SetupError("seats", "must hold at least one seat")
    fewest = min(state.scores[seat] for seat in seats)
    best = [tr.seat_name(seat) for seat in sorted(seats) if state.scores[seat] == fewest]
    return tr.say(
        "{seats} wins with the fewest points: {points}.",
        "{seats} share the win with the fewest points: {points}.",
        count=len(best),
        seats=best,
        points=fewest,
    )


def outcome(state: State) -> tr.Outcome | None:
    if any(state.hands):
        return None
    why = tr.say("The hands are empty.") + " " + verdict(state, range(len(state.hands)))
    return tr.Outcome(leaders(state), "hands_empty", why=why)


# The game plays without the rest, which is for the tools.


def determinize(view: View, *, seed: int) -> State:
    """Deal the unseen shells afresh. A seat that could not beat a shell gets only lower ones."""
    seen, seats = view.hand + view.wave + view.taken, range(len(view.scores))
    unseen = [shell for shell in SHELLS if shell not in seen]
    limits = [min([s for who, s in view.unbeaten if who == seat] + [SHELLS.stop]) for seat in seats]
    hands = [view.hand] * len(seats)
    # The tightest limit goes first, so that every possible deal is as likely as any other.
    for seat in sorted(seats, key=limits.__getitem__):
        if seat != view.seat:
            allowed = tr.shuffled((shell for shell in unseen if shell < limits[seat]), seed, seat)
            hands[seat] = tuple(sorted(allowed[: view.hand_sizes[seat]]))
            unseen = [shell for shell in unseen if shell not in hands[seat]]
    return State(
        tuple(hands), view.scores, view.leader, view.wave, view.taken, tuple(unseen), view.unbeaten
    )


def twin(match: tr.AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup]:
    """The same deal, but the shells that this seat has never seen trade places."""
    first, now = match.undo(match.move_count).state, match.state
    unseen = [*chain(*(hand for other, hand in enumerate(now.hands) if other != seat), now.undealt)]
    swaps = dict(zip(unseen, tr.shuffled(unseen, seed, 0), strict=True))
    return seed, Setup(top=tuple(swaps.get(shell, shell) for shell in chain(*first.hands)))


def pieces(state: State) -> list[int]:
    return [*chain(*state.hands), *state.wave, *state.taken, *state.undealt]


def heuristic(view: View, moves: Sequence[Lay], seed: int) -> Lay:
    """Lay low, in the hope of being beaten. When the wave cannot be taken, shed a high shell."""
    safe = moves[0].shell < max(view.wave, default=0)
    return moves[-1] if safe else moves[0]


def evaluate(state: State) -> list[int]:
    """High shells in hand are points to come."""
    return [-points - sum(hand) for points, hand in zip(state.scores, state.hands, strict=True)]


def parts(view: View) -> dict[str, Sequence[float]]:
    seats = range(len(view.scores))
    return {
        "seat": [seat == view.seat for seat in seats],
        "to_move": [seat == view.to_move for seat in seats],
        "scores": [points / sum(SHELLS) for points in view.scores],
        "hand": [shell in view.hand for shell in SHELLS],
        "wave": [shell in view.wave for shell in SHELLS],
        "taken": [shell in view.taken for shell in SHELLS],
    }


TOOLS = tr.Tools(heuristic=heuristic, evaluate=evaluate, twin=twin, pieces=pieces, parts=parts)
