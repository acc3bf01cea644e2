"""`analyse`, what an author may tell the search, and variants of the bundled games."""

import pickle

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.bots.kit import after, asked, choices, dealt
from tests.helpers import BARE_TIDE, each_game, play_at_random
from tests.variants import NoModesty, as_copy


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide])
@pytest.mark.parametrize("simulations", [1, 40])
def test_analyse_values_every_move_best_first(game, simulations):
    for length in range(9):
        view, moves = asked(play_at_random(tr.Match.start(game, 3, seed=length), length))
        found = bots.analyse(game, view, moves, seed=1, simulations=simulations)
        values = [value for _, value in found]
        assert sorted(str(move) for move, _ in found) == sorted(map(str, moves))
        assert values == sorted(values, reverse=True)
        assert 0 <= values[-1] <= values[0] <= 1
    assert found == bots.analyse(game, view, list(moves), seed=1, simulations=simulations)


def last_card():
    """The Ace of trumps wins unless it meets a joker, and an exact boast of 1 ends the game."""
    options = mythic_quests.Options(first_fate=1, hand_size=1, target=30)
    return after(
        mythic_quests, 2, "trump S", options=options, setup=mythic_quests.Setup(hands=["AS"])
    )


def test_analyse_tells_a_winning_move_from_a_losing_one():
    (best, high), (_, low) = bots.analyse(
        mythic_quests, *asked(last_card()), seed=1, simulations=80
    )
    assert (str(best), high > 0.7, low < 0.5) == ("boast 1", True, True)


def test_search_with_blind_rollouts_finds_the_boast_that_wins():
    bot = bots.search(mythic_quests, simulations=60, rollout=bots.uniform())
    assert set(choices(bot, last_card(), 4)) == {"boast 1"}


@each_game
def test_a_simulated_seat_acts_only_on_what_it_sees(game):
    """The quick policies read a state, so deal afresh all that the mover has not seen."""
    quick = game.TOOLS.quick_rollout
    for players in (2, 4):
        match = tr.Match.start(game, players, seed=players)
        for step in range(200):
            if match.outcome:
                break
            view, moves = asked(match)
            move = quick(match.state, step)
            assert move in moves
            assert quick(game.determinize(view, seed=step), step) == move
            match = match.play(move) if step % 5 else play_at_random(match, 1, step)


@pytest.mark.parametrize("options", [mythic_quests.Options(), mythic_quests.SHORT_TEXT])
@pytest.mark.parametrize("players", [2, 5])
def test_simulated_seats_play_alike_from_a_state_and_from_a_view(options, players):
    tools = mythic_quests.TOOLS
    match = tr.Match.start(mythic_quests, players, seed=1, options=options)
    for step in range(300):
        assert tools.quick_rollout(match.state, step) == tools.rollout(*asked(match), step)
        match = play_at_random(match, 1, step)


TIDE = tr.Match.start(low_tide, 2, seed=1)
LOWEST, *_, HIGHEST = map(str, TIDE.legal_moves)


@pytest.mark.parametrize("unit", [1e-6, 1, 1e9])
@pytest.mark.parametrize(("sign", "wanted"), [(1, LOWEST), (-1, HIGHEST)])
def test_search_follows_evaluate_on_any_scale(unit, sign, wanted):
    def evaluate(state):
        return [sign * unit * sum(hand) for hand in state.hands]

    by_argument = bots.search(low_tide, simulations=100, evaluate=evaluate, horizon=0)
    by_tools = bots.search(as_copy(low_tide, TOOLS=tr.Tools(evaluate=evaluate, horizon=0)))
    assert {*choices(by_argument, TIDE, 2), *choices(by_tools, TIDE, 2)} == {wanted}


@pytest.mark.parametrize("horizon", [0, 1, 3])
def test_the_horizon_counts_the_moves_after_the_one_tried(horizon):
    laid = set()

    def evaluate(state):
        laid.add(len(state.wave + state.taken))
        return [0, 0]

    choices(bots.search(low_tide, simulations=8, evaluate=evaluate, horizon=horizon), TIDE, 1)
    assert laid == {1 + horizon}


def test_an_authors_heuristic_is_the_bot_and_the_rollout():
    seats = set()

    def highest(view, moves, seed):
        seats.add(view.seat)
        return moves[-1]

    game = as_copy(low_tide, TOOLS=tr.Tools(heuristic=highest))
    assert set(choices(bots.heuristic(game), TIDE)) == {HIGHEST}
    choices(bots.search(game, simulations=20), TIDE, 1)
    assert seats == {0, 1}


def test_a_bot_says_what_it_does_without():
    bare = as_copy(low_tide, TOOLS=None)
    assert "TOOLS.heuristic" in bots.heuristic(BARE_TIDE).fallback
    assert "TOOLS.heuristic or TOOLS.evaluate" in bots.search(bare).fallback
    assert "evaluate" not in bots.search(bare, evaluate=low_tide.score).fallback
    assert not bots.search(bare, evaluate=low_tide.score, rollout=bots.uniform()).fallback
    for game in (low_tide, *tr.GAMES.values()):
        assert bots.heuristic(game).fallback == bots.search(game).fallback == ""
    assert bots.uniform().fallback == ""


@attrs.frozen(kw_only=True)
class HouseOptions(mythic_quests.Options):
    candles: int = 1


def test_a_subclass_of_the_options_keeps_the_bot():
    bot = pickle.loads(pickle.dumps(bots.heuristic(as_copy(mythic_quests, Options=HouseOptions))))
    assert (bot.fallback, set(choices(bot, last_card()))) == ("", {"boast 1"})


def test_a_variant_is_searched_through_its_own_apply():
    def apply(state, move):  # Each boast means the opposite.
        if isinstance(move, mythic_quests.Boast):
            move = mythic_quests.Boast(1 - move.wins)
        return mythic_quests.apply(state, move)

    bot = bots.search(as_copy(mythic_quests, apply=apply), simulations=60)
    assert set(choices(bot, last_card(), 3)) == {"boast 0"}


def test_search_neither_plays_nor_simulates_a_move_that_a_variant_forbids():
    applied = []

    class Watched(NoModesty):
        def apply(self, state, move):
            applied.append(str(move))
            return super().apply(state, move)

    game = Watched()
    start = tr.Match.start(game, 4, seed=1, options=mythic_quests.Options(hand_size=2))
    seats = [bots.search(game, simulations=12), bots.heuristic(game)] * 2
    match = bots.play(start, seats, seed=1, max_moves=30)
    hinted = bots.analyse(game, *asked(start.play("trump H")), seed=1, simulations=12)
    assert {str(move) for move, _ in hinted} == {"boast 1", "boast 2"}
    assert applied.count("boast 1") > match.move_count  # Most were simulated.
    assert "boast 0" not in applied


def test_a_variant_with_another_aim_is_judged_by_its_own_leaders():
    def poorest(state):
        gold = mythic_quests.score(state)
        return frozenset(seat for seat in (0, 1) if gold[seat] == min(gold))

    bot = bots.search(as_copy(mythic_quests, leaders=poorest), simulations=60, horizon=4)
    assert set(choices(bot, last_card(), 3)) == {"boast 0"}
    assert "TOOLS.evaluate" in bot.fallback


def boxed(game):
    """The game with another state, and without the first of several moves."""

    def legal_moves(state):
        return game.legal_moves(state[0])[1:] or game.legal_moves(state[0])

    def apply(state, move):
        assert move in legal_moves(state)
        return (game.apply(state[0], move),)

    def reading(name):
        return lambda state, *more, **named: getattr(game, name)(state[0], *more, **named)

    return as_copy(
        game,
        new_game=lambda *given, **named: (game.new_game(*given, **named),),
        determinize=lambda view, seed: (game.determinize(view, seed=seed),),
        legal_moves=legal_moves,
        apply=apply,
        **{name: reading(name) for name in ("to_move", "view", "score", "leaders", "outcome")},
    )


@each_game
def test_a_variant_with_another_state_and_fewer_moves_is_played_and_searched(game):
    variant = boxed(game)
    seats = [bots.search(variant, simulations=4, horizon=30), bots.heuristic(variant)]
    state = variant.new_game(2, seed=1)
    for step in range(24):
        seat, moves = variant.to_move(state), variant.legal_moves(state)
        state = variant.apply(
            state, seats[seat](variant.view(state, seat, recall=True), moves, step)
        )
    assert seats[1].fallback == ""


def hints(match, seed):
    found = bots.analyse(mythic_quests, *asked(match), seed=seed)
    return {str(move): value for move, value in found}


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_keeps_the_sure_winner_though_spending_it_would_spoil_a_boast(seed):
    hands, moves = ["9C 2D", "3C 4D", "AS KH"], "boast 1, boast 0, boast 1, play 9C, play 3C"
    assert list(hints(dealt(hands, moves, first_fate=2), seed)) == ["play KH", "play AS"]


def test_no_handicap_is_taken_off_a_value():
    """Under the 19, the 18 is sure to win. Search is told to shun it, and a hint is not."""
    options, setup = low_tide.Options(hand_size=2), low_tide.Setup(top=[19, 10, 2, 18])
    view, moves = asked(after(low_tide, 2, "lay 19", options=options, setup=setup))
    plain = tr.Tools(heuristic=lambda view, moves, seed: moves[0])
    found = [
        bots.analyse(as_copy(low_tide, TOOLS=tools), view, moves, seed=1, simulations=100)
        for tools in (
            plain,
            attrs.evolve(plain, shortlist=lambda view, moves: dict.fromkeys(moves, 3.0)),
            attrs.evolve(plain, shortlist=lambda view, moves: {moves[0]: 0.0}),
        )
    ]
    assert found[0] == found[1] == found[2]
    assert found[0][0] == (low_tide.Lay(18), 1)
    assert 0 < found[0][1][1] < 0.5


def test_search_breaks_its_own_boast_to_keep_a_rival_from_the_target():
    """An exact boast pays seat 0 30 gold and seat 2 only 20, so letting the King win loses."""
    moves = "boast 1, boast 0, boast 0, play KS, play 2C, play ally"
    match = dealt(["KS", "2C", "ally"], moves, first_fate=2, gold=[470, 0, 470])
    assert set(choices(bots.search(mythic_quests, simulations=40), match, 3)) == {"declare AS"}


@pytest.mark.parametrize(("hand_size", "varies"), [(27, True), (4, False)])
def test_simulations_of_one_deal_differ_until_its_last_cards(hand_size, varies):
    """Two seats with full hands know the deal, so one line of play would pass for a certainty."""
    options = mythic_quests.Options(hand_size=hand_size)
    state = after(mythic_quests, 2, "trump S, boast 1, boast 1", options=options).state
    leads = {mythic_quests.TOOLS.quick_rollout(state, seed) for seed in range(100)}
    assert (len(leads) > 1) == varies


def test_a_certain_win_is_worth_one_and_a_certain_loss_nothing():
    """Whichever boast is exact reaches the target alone."""
    match = dealt(["KS", "ally"], "boast 1, boast 1, play KS, play ally", first_fate=1, target=30)
    values = hints(match, 1)
    assert (values.pop("declare AS"), set(values.values())) == (1, {0})


@pytest.mark.parametrize("seed", [1, 2])
def test_a_seat_that_is_sure_to_lose_still_takes_the_last_pairs(seed):
    """Only seat 0 may flip, as it has no hero. It could hold the game up for ever."""
    options = quest_kids.Options(allies=False)
    guys = [guy.id for group in options.components.groups[:3] for guy in group.bad_guys]
    setup = quest_kids.Setup(heroes=["", "mason", "kofi"], bad_guys=[[], guys[:4], guys[4:]])
    match = tr.Match.start(quest_kids, 3, seed=seed, options=options, setup=setup)
    seats = [bots.search(quest_kids, simulations=60), *[bots.heuristic(quest_kids)] * 2]
    assert bots.play(match, seats, seed=1, max_moves=100).outcome


def test_search_bots_do_not_hoard_the_last_cards():
    match = tr.Match.start(penyu_quest, 4, seed=1, options=penyu_quest.Options(ending="time"))
    seats = [bots.search(penyu_quest, simulations=16)] * 4
    assert bots.play(match, seats, seed=1, max_moves=800).outcome


def test_declarations_with_one_outcome_get_one_value():
    moves = "boast 1, boast 0, boast 1, play QH, play 2H, play ally"
    values = hints(dealt(["QH", "2H", "ally"], moves, first_fate=2), 1)
    winning = {"declare KH", "declare AH", *(move for move in values if move.endswith("S"))}
    (high,) = {value for move, value in values.items() if move in winning}
    (low,) = {value for move, value in values.items() if move not in winning}
    assert high > low
