"""What a host logs shows no secret, and what players must remember is not told again."""

import io
import pprint
from itertools import groupby

import attrs
import pytest
import rich
from hypothesis.vendor.pretty import pretty

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots
from tabletop_rules.games import quest_kids
from tests.helpers import play_at_random
from tests.testing import pig, salvage
from tests.variants import as_copy, each_way, passed_on


def by_rich(thing):
    rich.print(thing, file=(out := io.StringIO()))
    return out.getvalue()


def printouts(thing):
    """`pretty` is a copy of IPython's printer."""
    printers = (repr, str, format, pprint.pformat, pretty, by_rich)
    return [show(each) for show in printers for each in (thing, {"table": [thing]})]


def opening(game, seed):
    return play_at_random(tr.Match.start(game, 3, seed=seed), 1)


def with_one_mover(game):
    """Two matches that differ in every secret, and in nothing that a summary shows."""
    first = opening(game, 987654321)
    return first, next(m for n in range(99) if (m := opening(game, n)).to_move == first.to_move)


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide, salvage, pig])
def test_a_printed_match_is_the_same_whatever_its_secrets(game):
    one, other = with_one_mover(game)
    assert printouts(one) == printouts(other)
    assert game.INFO.name in by_rich(one)


@pytest.mark.parametrize("game", tr.GAMES.values(), ids=tr.GAMES)
def test_so_is_a_printed_state(game):
    one, other = with_one_mover(game)
    assert printouts(one.state) == printouts(other.state)


def test_the_example_game_keeps_its_state_out_of_logs_too():
    state = low_tide.new_game(2, seed=1)
    assert [text for text in printouts(state) if str(state.hands[0]) in text] == []


@attrs.frozen
class Glimpse(salvage.Event):
    fleeting = True


def glimpses(game):
    """The game with one fleeting and one lasting event for each move."""

    def events(state, move, seat):
        return Glimpse("glimpse", game.to_move(state)), salvage.Event("note", game.to_move(state))

    return as_copy(game, events=events)


def in_mind(movers, to_move, seat, players):
    """How many of the last moves a seat is told in full: a model, from the list of who moved."""
    turns = [(mover, len(list(turn))) for mover, turn in groupby(movers)]
    if seat is None:
        return sum(length for _, length in turns[-players:])
    over = turns[:-1] if turns and turns[-1][0] == to_move else turns
    own = max((place for place, (mover, _) in enumerate(over) if mover == seat), default=0)
    return sum(length for _, length in turns[own:])


@pytest.mark.parametrize(
    ("game", "players", "fleeting"),
    [
        (quest_kids, 2, {"flipped", "peeked"}),
        (quest_kids, 4, {"flipped", "peeked"}),
        (glimpses(pig), 3, {"glimpse"}),
    ],
)
def test_a_fleeting_event_lasts_until_a_seats_next_turn_is_over_or_for_a_round(
    game, players, fleeting
):
    match, movers = tr.Match.start(game, players, seed=3), []
    told = {seat: [] for seat in (0, players - 1, None)}
    for step in range(40):
        before, match = match, play_at_random(match, 1, step)
        movers.append(before.to_move)
        for seat, by_move in told.items():
            by_move.append(game.events(before.state, match.last_move, seat))
            old = len(movers) - in_mind(movers, match.to_move, seat, players)
            kept = [
                event
                for number, events in enumerate(by_move)
                for event in events
                if number >= old or event.kind not in fleeting
            ]
            assert list(match.events(seat)) == kept
            assert match.events(seat, recall=True) == sum(by_move, ())


LONG = play_at_random(tr.Match.start(quest_kids, 3, seed=3), 200)


def flips(events):
    return [event for event in events if event.kind == "flipped"]


@pytest.mark.parametrize("seat", [0, None])
def test_asking_for_one_old_move_at_a_time_shows_no_more(seat):
    singly = [event for n in range(200) for event in LONG.events(seat, since=n, until=n + 1)]
    assert singly == list(LONG.events(seat))
    assert flips(LONG.events(seat, until=150)) == []


def test_once_the_game_is_over_all_is_told():
    for match in (LONG.stop(), bots.play(LONG, [bots.heuristic(quest_kids)] * 3, seed=1)):
        assert match.events(None) == match.events(None, recall=True)
        assert len(flips(match.events(None))) == [*map(type, match.moves)].count(quest_kids.Flip)


@each_way
def test_a_variant_keeps_the_mark(variant):
    house = variant(quest_kids, events=passed_on(quest_kids, "events"))
    assert play_at_random(tr.Match.start(house, 3, seed=3), 200).events(0) == LONG.events(0)


def test_the_mark_is_no_part_of_an_events_data():
    assert "fleeting" not in tr.to_data(flips(LONG.events(0))[0])


def test_recall_is_a_flag():
    with pytest.raises(tr.SetupError, match=r"^recall"):
        LONG.events(0, recall="no")
