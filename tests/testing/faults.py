"""Games with one fault planted in each, and the promise that the kit must name."""

import itertools
import random
import types

import attrs

import tabletop_rules as tr
from examples import low_tide as tide
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids
from tests.helpers import BARE_TIDE

FAULTS = {}


def altered(game, **members):
    """The game with these members in the place of its own. `None` takes one away."""
    members = {**vars(game), **members}
    if (tools := members.get("TOOLS")) and tools.pieces:  # It still holds, so it is claimed anew.
        members["TOOLS"] = attrs.evolve(tools, pieces=lambda state: tools.pieces(state))
    return types.SimpleNamespace(**{name: it for name, it in members.items() if it is not None})


def planter(game, faults):
    """Its decorator plants leaks without the sampler, so that other worlds alone must find them."""

    def fault(promise, member, **others):
        others |= {"determinize": None} if promise == "secrecy" else {}

        def plant(function):
            faults[function.__name__] = promise, altered(game, **{member: function}, **others)
            return function

        return plant

    return fault


def fault(promise, game, member):
    """The decorated function takes the place of one member of the game."""

    def plant(function):
        FAULTS[function.__name__] = promise, altered(game, **{member: function})
        return function

    return plant


def accepted(game, state, move):
    return move in game.legal_moves(state)


@fault("secrecy", mythic, "view")
def a_spectator_sees_a_hand_in_one_phase(state, seat, *, recall=False):
    view = mythic.view(state, seat, recall=recall)
    leak = seat is None and view.phase == "declare"
    return attrs.evolve(view, hand=mythic.view(state, view.to_move).hand) if leak else view


@fault("secrecy", penyu, "view")
def the_first_state_shows_the_next_hand(state, seat, *, recall=False):
    view = penyu.view(state, seat, recall=recall)
    if seat is None or view.phase != "draw" or view.discard or view.rounds_played:
        return view
    return attrs.evolve(view, hand=view.hand + penyu.view(state, int(not seat)).hand)


@fault("secrecy", penyu, "events")
def everyone_is_told_the_card_drawn(state, move, seat):
    penyu.view(state, seat)
    return penyu.events(state, move, penyu.view(state, None).turn)


@fault("secrecy", kids, "view")
def recall_holds_the_peeks_of_others(state, seat, *, recall=False):
    memory = kids.view(state, kids.to_move(state), recall=recall).recall
    return attrs.evolve(kids.view(state, seat), recall=memory)


@fault("secrecy", mythic, "apply")
def a_refusal_says_who_holds_the_card(state, move):
    try:
        return mythic.apply(state, move)
    except tr.IllegalMoveError as error:
        seats = range(len(mythic.score(state)))
        holders = [s for s in seats if getattr(move, "card", None) in mythic.view(state, s).hand]
        raise tr.IllegalMoveError(move, error.code, f"{error} {holders}") from None


@fault("secrecy", kids, "view")
def a_view_holds_the_seed_as_text(state, seat, *, recall=False):
    return attrs.evolve(kids.view(state, seat, recall=recall), groups=(f"{state.table.seed}",))


@fault("secrecy", penyu, "view")
def a_stable_id_is_derived_from_the_seed(state, seat, *, recall=False):
    view = penyu.view(state, seat, recall=recall)
    return attrs.evolve(view, reshuffles=state.table.seed % 1000)


@fault("secrecy", kids, "events")
def a_flip_could_be_taken_back(state, move, seat):
    return tuple(attrs.evolve(event, reveals=False) for event in kids.events(state, move, seat))


@fault("secrecy", mythic, "view")
def a_hand_leaks_from_the_second_quest_on(state, seat, *, recall=False):
    view = mythic.view(state, seat, recall=recall)
    leak = seat is None and view.quest > 1
    return attrs.evolve(view, hand=mythic.view(state, 0).hand) if leak else view


del FAULTS["a_hand_leaks_from_the_second_quest_on"][1].determinize  # Twins alone must find it.


@fault("secrecy", mythic, "view")
def a_seat_sees_the_next_hand_in_a_third_quests_play(state, seat, *, recall=False):
    view = mythic.view(state, seat, recall=recall)
    leak = seat and view.quest >= 3 and view.phase == "play"
    return attrs.evolve(view, hand=mythic.view(state, seat - 1).hand) if leak else view


del FAULTS["a_seat_sees_the_next_hand_in_a_third_quests_play"][1].determinize


@attrs.frozen
class ViewWithState(tide.View):
    kept: object = attrs.field(eq=False, repr=False)


@fault("secrecy", BARE_TIDE, "view")
def a_view_holds_the_state_out_of_sight(state, seat, *, recall=False):
    return ViewWithState(*attrs.astuple(tide.view(state, seat), recurse=False), (state,))


@fault("sampling", mythic, "determinize")
def samples_ignore_voids(view, *, seed):
    state = mythic.determinize(attrs.evolve(view, recall=None), seed=seed)
    return state if view.phase == "play" else mythic.determinize(view, seed=seed)


@fault("sampling", kids, "determinize")
def samples_move_known_tiles(view, *, seed):
    recall = view.recall and attrs.evolve(view.recall, tiles=())
    return kids.determinize(attrs.evolve(view, recall=recall), seed=seed)


@fault("sampling", penyu, "determinize")
def samples_are_all_alike(view, *, seed):
    return penyu.determinize(view, seed=0)


@fault("sampling", penyu, "determinize")
def samples_double_a_card(view, *, seed):
    state = penyu.determinize(view, seed=seed)
    return attrs.evolve(state, deck=state.deck[:1] * len(state.deck))


@fault("conservation", penyu, "apply")
def a_spent_card_vanishes(state, move):
    after = penyu.apply(state, move)
    return attrs.evolve(after, permanent=state.permanent) if isinstance(move, penyu.Pay) else after


@fault("the ending", penyu, "legal_moves")
def an_empty_deck_freezes_the_game(state):
    view = penyu.view(state, None)
    return () if view.phase == "draw" and not view.deck_size else penyu.legal_moves(state)


del FAULTS["an_empty_deck_freezes_the_game"][1].determinize  # Or a sample might freeze first.


@fault("the ending", tide, "apply")
def the_game_never_ends(state, move):
    after = tide.apply(state, move)
    return after if any(after.hands) else tide.new_game(len(state.hands), seed=1)


@fault("the ending", mythic, "outcome")
def a_tie_pays_one_player(state):
    outcome = mythic.outcome(state)
    return outcome and tr.Outcome(frozenset([min(outcome.winners)]), outcome.reason)


@fault("listed if and only if accepted", kids, "apply")
def a_tile_may_be_flipped_twice_to_match_itself(state, move):
    if isinstance(move, kids.Flip) and move.position in state.flipped and state.flippable:
        state = attrs.evolve(state, flippable=(move.position,))
    return kids.apply(state, move)


@fault("listed if and only if accepted", mythic, "legal_moves")
def the_dragon_is_accepted_but_not_listed(state):
    moves = mythic.legal_moves(state)
    return tuple(move for move in moves if str(move) != "play dragon") or moves


@fault("listed if and only if accepted", tide, "apply")
def a_move_is_refused_with_no_reason(state, move):
    if not accepted(tide, state, move):
        raise tr.IllegalMoveError(move, "illegal", "")
    return tide.apply(state, move)


@fault("listed if and only if accepted", tide, "apply")
def a_move_is_refused_with_a_bare_error(state, move):
    if not accepted(tide, state, move):
        raise ValueError("illegal move")
    return tide.apply(state, move)


@fault("legal moves", tide, "legal_moves")
def moves_come_in_the_order_of_a_set(state):
    return tuple(set(tide.legal_moves(state)))


_calls = itertools.count()


@fault("action ids", tide, "all_moves")
def an_action_id_changes_its_meaning(players, options=None):
    return tide.all_moves(players)[:: 1 if next(_calls) % 2 else -1]


@fault("determinism", tide, "new_game")
def the_deal_uses_the_global_generator(players, *, seed, **more):
    return tide.new_game(players, seed=tr.check_seed(seed) ^ random.getrandbits(64), **more)


@fault("immutability", tide, "new_game")
def a_state_holds_a_list(players, **more):
    state = tide.new_game(players, **more)
    return attrs.evolve(state, hands=list(state.hands))


@attrs.frozen
class Forgetful(tide.State):
    def __reduce__(self):
        return Forgetful, (self.hands, self.scores)


@fault("copies", BARE_TIDE, "apply")
def a_copy_resets_the_board(state, move):
    return Forgetful(*attrs.astuple(tide.apply(state, move), recurse=False))


@attrs.frozen
class Unseeded(penyu.State):
    def __reduce__(self):
        table, *rest = attrs.astuple(self, recurse=False)
        return Unseeded, (attrs.evolve(table, seed=0), *rest)


@fault("copies", penyu, "new_game")
def a_saved_state_loses_its_seed(players, **arguments):
    return Unseeded(*attrs.astuple(penyu.new_game(players, **arguments), recurse=False))


@fault("notation", tide, "parse_move")
def notation_minds_letter_case(text):
    return tide.parse_move(text if text.islower() else "")


@fault("clear errors", tide, "view")
def a_negative_seat_is_counted_from_the_end(state, seat, *, recall=False):
    return tide.view(state, len(state.hands) - 1 if seat == -1 else seat)


@fault("clear errors", tide, "new_game")
def bad_options_fail_from_inside(players, *, seed, options=None, setup=None):
    options = options and tide.Options(hand_size=options.hand_size)
    return tide.new_game(players, seed=seed, options=options, setup=setup)


@fault("scores", tide, "leaders")
def nobody_leads_a_level_game(state):
    return tide.leaders(state) if any(state.scores) else frozenset()


@fault("views and events", tide, "view")
def a_view_has_stale_scores(state, seat, *, recall=False):
    return attrs.evolve(tide.view(state, seat), scores=(0,) * len(state.hands))


@fault("scores", tide, "ranks")
def ranks_put_the_highest_score_first(state):
    return tuple(1 + sum(other > points for other in state.scores) for points in state.scores)


@fault("scores", tide, "ranks")
def a_tie_does_not_use_up_places(state):
    return tuple(1 + sorted(set(state.scores)).index(points) for points in state.scores)


@fault("words", tide, "verdict")
def a_seat_that_resigned_is_said_to_win(state, seats):
    return tide.verdict(state, range(len(state.hands)))


@fault("words", tide, "how_to_play")
def the_rules_are_one_text(options):
    return "Lay shells."


@attrs.frozen
class Unlabelled(tide.Lay):
    def label(self, view):
        return "Lay it"


def _unlabelled(moves):
    return tuple(Unlabelled(move.shell) for move in moves)


FAULTS["two_moves_share_a_label"] = (
    "words",
    altered(
        BARE_TIDE,
        all_moves=lambda players, options=None: _unlabelled(tide.all_moves(players)),
        legal_moves=lambda state: _unlabelled(tide.legal_moves(state)),
        parse_move=lambda text: Unlabelled(tide.parse_move(text).shell),
        apply=lambda state, move: _apply_as_lay(state, move),
        events=lambda state, move, seat: tide.events(state, tide.Lay(move.shell), seat),
    ),
)


def _apply_as_lay(state, move):
    if move not in _unlabelled(tide.legal_moves(state)):
        raise tr.IllegalMoveError(move, "illegal", "Lay another shell.")
    return tide.apply(state, tide.Lay(move.shell))
