"""Faults planted in Market, which has no tools: the kit must find them with nothing written."""

from functools import partial

from attrs import astuple, evolve, field, frozen
from hypothesis import strategies as st

import tabletop_rules as tr
from tests.testing import market as game
from tests.testing.faults import altered, planter
from tests.testing.market import PEEK, Event

FAULTS = {}
fault = planter(game, FAULTS)


def reshuffle_fault(function):
    FAULTS[function.__name__] = (
        "chance",
        altered(game, apply=partial(game.apply, reshuffled=function)),
    )


@fault("secrecy", "events")
def an_event_carries_the_new_deck(state, move, seat):
    """The same move reveals something else to every seat."""
    deck = game.apply(state, move).deck
    seen = game.events(state, move, seat)
    return tuple(evolve(it, numbers=deck) if it.kind == "reshuffled" else it for it in seen)


@fault("secrecy", "events")
def a_peek_is_not_marked(state, move, seat):
    seen = game.events(state, move, seat)
    return (evolve(seen[0], reveals=False),) if move == PEEK else seen


@fault("secrecy", "view")
def everyone_recalls_a_peek(state, seat, *, recall=False):
    top = state.deck[0] if recall and state.peekers else None
    return evolve(game.view(state, seat), top=top)


@fault("secrecy", "view")
def recall_holds_the_bottom_of_a_new_deck(state, seat, *, recall=False):
    view = game.view(state, seat, recall=recall)
    return evolve(view, top=state.deck[-1]) if recall and view.turn > 9 and not view.sold else view


def _no_peek_at_a_low_ware(state):
    moves = game.legal_moves(state)
    return moves[:-1] if state.deck[0] < 4 else moves


def _refusing_it(state, move):
    if move not in _no_peek_at_a_low_ware(state):
        raise tr.IllegalMoveError(move, "not_now", "Not now.")
    return game.apply(state, move)


@fault("secrecy", "legal_moves", apply=_refusing_it)
def a_peek_is_offered_only_if_it_would_pay(state):
    return _no_peek_at_a_low_ware(state)


@fault("secrecy", "apply")
def a_refusal_says_where_the_ware_is(state, move):
    if getattr(move, "ware", None) in state.deck and state.turn < game.TURNS:
        raise tr.IllegalMoveError(move, "not_held", "That is still in the deck.")
    return game.apply(state, move)


@reshuffle_fault
def a_reshuffle_ignores_the_seed(wares, state):
    return tr.shuffled(wares, 7, 1 + state.turn)


@reshuffle_fault
def a_reshuffle_is_seeded_by_the_table(wares, state):
    return tr.shuffled(wares, sum(wares) * 1000 + wares[0], 1 + state.turn)


@reshuffle_fault
def every_reshuffle_has_one_counter(wares, state):
    return tr.shuffled(wares, state.seed, 1)


@reshuffle_fault
def two_dice_share_a_counter(wares, state):
    cut = sum(tr.roll(2, state.seed, state.turn) for _ in range(2))
    return game.reshuffled(wares[cut:] + wares[:cut], state)


@frozen
class Stall(game.View):
    def areas(self):
        return [tr.Area("Your hand", [tr.Item(str(it), [f"sell {it}"]) for it in self.hand])]


@fault("describe", "view")
def an_item_holds_the_text_of_a_move(state, seat, *, recall=False):
    return Stall(*astuple(game.view(state, seat, recall=recall), recurse=False))


@fault("preview", "events", TOOLS=None)
def a_sample_forgets_what_an_event_tells(state, move, seat):
    """No view says who else has peeked."""
    return Event("jostled", (len(state.peekers - {seat}),)), *game.events(state, move, seat)


@frozen(kw_only=True)
class Doubled(game.Options):
    stalls: int = field(default=1, converter=lambda stalls: 2 * stalls)


def _with_stalls(players, *, options=None, **more):
    return game.new_game(players, options=tr.check_options(options, Doubled, players), **more)


FAULTS["options_change_when_they_are_read_back"] = (
    "records",
    altered(
        game,
        Options=Doubled,
        new_game=_with_stalls,
        TOOLS=tr.Tools(options=lambda players: st.just(Doubled(stalls=3))),
    ),
)
