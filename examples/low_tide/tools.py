"""What the bots, the kit and the adapters are told. The game plays without any of it."""

from collections.abc import Sequence
from itertools import chain

import tabletop_rules as tr

from .values import SHELLS, Lay, Setup, State, View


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


def parts(view: View) -> dict[str, list[float]]:
    seats = range(len(view.scores))
    places = {"hand": view.hand, "wave": view.wave, "taken": view.taken}
    return {
        **{name: [shell in shells for shell in SHELLS] for name, shells in places.items()},
        "seat": [seat == view.seat for seat in seats],
        "to_move": [seat == view.to_move for seat in seats],
        "scores": [points / sum(SHELLS) for points in view.scores],
    }


TOOLS = tr.Tools(heuristic=heuristic, evaluate=evaluate, twin=twin, pieces=pieces, parts=parts)
