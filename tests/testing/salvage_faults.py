"""Five kinds of fault, each planted in Salvage in several forms."""

from attrs import evolve, field, frozen

import tabletop_rules as tr
from tests.testing import salvage as game
from tests.testing.faults import planter
from tests.testing.salvage import Bid, Event, Settle, put

FAULTS = {}
fault = planter(game, FAULTS)


def view_fault(function):
    """The function takes the state, the sound view and `recall`, and gives fields to change."""

    def view(state, seat, *, recall=False):
        sound = game.view(state, seat)
        return evolve(sound, **(function(state, sound, recall) or {}))

    view.__name__ = function.__name__
    return fault("secrecy", "view")(view)


def sampler_fault(function):
    """The function takes a sound sample and its view, and gives fields to change."""

    def determinize(view, *, seed):
        sample = game.determinize(view, seed=seed)
        return sample if view.phase == "level" else evolve(sample, **function(sample, view))

    determinize.__name__ = function.__name__
    return fault("sampling", "determinize")(determinize)


def apply_fault(function):
    """The function takes the state, the move and the sound result, and gives fields to change."""

    def apply(state, move):
        after = game.apply(state, move)
        return evolve(after, **(function(state, move, after) or {}))

    apply.__name__ = function.__name__
    return fault("conservation", "apply", TOOLS=tr.Tools(pieces=game.pieces))(apply)


def staked(state):
    """What has been sealed, while it is still secret."""
    return sum(filter(None, state.bids)) if game.phase(state) == "bid" else 0


def others(values, view, change):
    return tuple(each if seat == view.seat else change(each) for seat, each in enumerate(values))


# A secret choice shows.


@view_fault
def the_bank_counts_sealed_bids(state, view, recall):
    return {"bank": view.bank + staked(state)}


@view_fault
def a_bid_of_nothing_looks_unsealed(state, view, recall):
    return {"sealed": tuple(map(bool, state.bids))}


@view_fault
def a_spectator_recalls_the_bids(state, view, recall):
    return recall and view.seat is None and {"bid": staked(state)}


@fault("secrecy", "events")
def an_event_holds_the_bid(state, move, seat):
    first, *rest = game.events(state, move, seat)
    return evolve(first, numbers=(move.coins,)) if isinstance(move, Bid) else first, *rest


@frozen
class Whisper(Event):
    aside: str = field(default="", eq=False, repr=False)

    def __str__(self):
        return Event.__str__(self) + self.aside


@fault("secrecy", "events")
def the_text_of_an_event_hints_at_the_bid(state, move, seat):
    first, *rest = game.events(state, move, seat)
    aside = " A bold one!" * (move == Bid(3))
    return Whisper(first.kind, first.seat, first.numbers, first.reveals, aside), *rest


def _unlike_the_last(state):
    moves = game.legal_moves(state)
    return tuple(m for m in moves if not staked(state) or m != Bid(staked(state))) or moves


def _refusing_the_same(state, move):
    if move in game.legal_moves(state) and move not in _unlike_the_last(state):
        raise tr.IllegalMoveError(move, "not_now", "That is not what is due.")
    return game.apply(state, move)


@fault("secrecy", "legal_moves", apply=_refusing_the_same)
def the_next_seat_may_not_match_the_bid(state):
    return _unlike_the_last(state)


@fault("secrecy", "apply")
def a_refusal_tells_what_would_be_enough(state, move):
    try:
        return game.apply(state, move)
    except tr.IllegalMoveError as error:
        details = {"enough": staked(state) + 1} if error.code == "too_poor" else {}
        raise tr.IllegalMoveError(move, error.code, error.message, details) from None


class Prompting(game.View):
    """Its fields are innocent."""

    def prompt(self):
        return f"Beat {vars(self).get('stake', 0)}."


@fault("secrecy", "view")
def a_prompt_tells_the_bids(state, seat, *, recall=False):
    sound = game.view(state, seat)
    view = Prompting(*(getattr(sound, name) for name in sound.__match_args__))
    vars(view)["stake"] = staked(state)
    return view


@fault("secrecy", "outcome")
def the_verdict_tells_of_an_unturned_crate(state):
    outcome = game.outcome(state)
    return outcome and evolve(outcome, why=f"Crate {state.pile[0]} was next.")


# A leak in a rare phase or a rare position.


@view_fault
def the_crate_shows_when_all_are_level(state, view, recall):
    return view.phase == "level" and {"sunk": view.sunk + state.pile[:1]}


@view_fault
def the_crate_shows_when_three_are_level(state, view, recall):
    return view.phase == "level" and len(view.scores) > 2 and {"bank": state.pile[0]}


@view_fault
def dice_show_in_a_tied_last_round(state, view, recall):
    rare = view.round == game.ROUNDS - 1 and len(set(view.scores)) == 1
    return rare and view.seat is None and {"dice": state.dice[0]}


@view_fault
def a_penniless_seat_with_double_one_sees_the_bids(state, view, recall):
    return view.dice == (1, 1) and not view.purses[view.seat] and {"bank": staked(state)}


@view_fault
def the_last_of_four_gets_other_dice_in_one_position(state, view, recall):
    """Nothing looks unusual: it is still two dice."""
    rare = view.seat == 3 and view.round == 2 and view.scores[3] > 10
    return rare and {"dice": state.dice[0]}


@fault("secrecy", "events")
def sinking_the_best_crate_shows_the_next(state, move, seat):
    seen = game.events(state, move, seat)
    rare = move == Settle("sink") and state.pile[0] == 8
    return seen + (Event("glimpsed", 0, state.pile[1:2], True),) * rare


@fault("secrecy", "events")
def going_all_in_on_double_six_is_announced(state, move, seat):
    first, *rest = game.events(state, move, seat)
    rare = move == Bid(state.purses[first.seat]) == Bid(3) and state.dice[first.seat] == (6, 6)
    return evolve(first, numbers=(3,)) if rare else first, *rest


@fault("secrecy", "apply")
def a_refusal_names_the_crate_when_all_are_level(state, move):
    if game.phase(state) == "level" and move == Bid(2) and state.round == 3:
        raise tr.IllegalMoveError(move, "not_now", f"Keep or sink the {state.pile[0]}.")
    return game.apply(state, move)


# A sampler that never gives some value.


@sampler_fault
def no_hidden_die_is_a_six(sample, view):
    return {"dice": others(sample.dice, view, lambda dice: tuple(min(die, 5) for die in dice))}


@sampler_fault
def no_second_die_is_a_one(sample, view):
    return {"dice": others(sample.dice, view, lambda dice: (dice[0], max(dice[1], 2)))}


@sampler_fault
def hidden_dice_are_never_a_double(sample, view):
    return {
        "dice": others(sample.dice, view, lambda d: (d[0], d[1] % 6 + 1) if d[0] == d[1] else d)
    }


@sampler_fault
def no_sealed_bid_is_the_highest(sample, view):
    return {"bids": others(sample.bids, view, lambda bid: bid and min(bid, 2))}


@sampler_fault
def every_sealed_bid_is_nothing(sample, view):
    return {"bids": others(sample.bids, view, lambda bid: bid and 0)}


@sampler_fault
def nobody_has_bid_their_last_coin(sample, view):
    bids = zip(sample.bids, sample.purses, strict=True)
    spared = [bid and min(bid, coins - 1) for bid, coins in bids]
    return {"bids": tuple(spared if view.seat is None else put(spared, view.seat, view.bid))}


@sampler_fault
def the_best_crate_is_never_on_top(sample, view):
    return {"pile": tuple(sorted(sample.pile, key=lambda crate: crate == 8))}


@sampler_fault
def the_lowest_crate_left_is_never_on_top(sample, view):
    return {"pile": tuple(sorted(sample.pile, key=lambda crate: crate == min(sample.pile)))}


# A sampler whose future is fixed.


@sampler_fault
def every_sample_has_one_seed(sample, view):
    return {"seed": 0}


@sampler_fault
def a_samples_seed_comes_from_the_view(sample, view):
    return {"seed": view.bank + 31 * view.round}


@sampler_fault
def a_sample_has_one_of_two_seeds(sample, view):
    return {"seed": sample.seed % 2}


@sampler_fault
def only_the_last_roll_is_fixed(sample, view):
    return {"seed": 7} if view.round == game.ROUNDS - 2 else {}


@sampler_fault
def the_pile_is_never_shuffled(sample, view):
    return {"pile": tuple(sorted(sample.pile))}


@sampler_fault
def the_pile_is_always_shuffled_alike(sample, view):
    return {"pile": tr.shuffled(sorted(sample.pile), 0, 0)}


# A piece is lost or doubled.


@apply_fault
def a_sunk_crate_vanishes(state, move, after):
    return {"sunk": ()}


@apply_fault
def a_kept_crate_stays_on_the_pile(state, move, after):
    return move == Settle("keep") and {"pile": state.pile}


@apply_fault
def a_coin_is_missing_for_one_move(state, move, after):
    return {"bank": after.bank + (state.bids[0] == 3) - (after.bids[0] == 3)}


@apply_fault
def a_fourth_crate_turns_into_the_first(state, move, after):
    return {"holds": tuple(hold[:3] + hold[:1] * len(hold[3:]) for hold in after.holds)}


@apply_fault
def the_bank_is_short_when_all_go_broke(state, move, after):
    return any(state.purses) and not any(after.purses) and {"bank": after.bank - 1}


@fault("conservation", "new_game", determinize=None, TOOLS=tr.Tools(pieces=game.pieces))
def the_shuffle_sometimes_doubles_a_crate(players, **more):
    state = game.new_game(players, **more)
    return (
        evolve(state, pile=(*state.pile, 1))
        if state.pile[0] == 8 == sum(state.dice[0]) + 1
        else state
    )
