"""The deal, what is legal, what it does, and what each seat sees."""

import tabletop_rules as tr

from .values import INFO, SHELLS, Event, Lay, Options, Setup, State, View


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
