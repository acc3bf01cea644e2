import functools
import gettext
import itertools
import json
import types
from fractions import Fraction
from typing import Literal

import attrs
import pytest
from jsonschema import Draft202012Validator

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import each_game, play_at_random
from tests.hosting.samples import both_recorded, custom, data_error
from tests.hosting.test_own_types import ROUND_TRIPS, holder

NAMES = {"Options", "Setup", "Move", "View", "Snapshot", "Event", "Outcome", "Error"}
every_game = pytest.mark.parametrize(
    "game", [*tr.GAMES.values(), low_tide], ids=lambda game: game.INFO.name
)


def validator(game, name, players=None):
    return Draft202012Validator({"$defs": definitions(game, players), "$ref": f"#/$defs/{name}"})


def definitions(game, players=None):
    return json.loads(json.dumps(tr.schema(game, players)))["$defs"]


def low_tide_with(**members):
    return types.SimpleNamespace(**{**vars(low_tide), **members})


def whole_games(game):
    if game is low_tide:
        return [play_at_random(tr.Match.start(game, n, seed=n), 99) for n in (2, 4)]
    return [*both_recorded(game), play_at_random(custom(game), 60)]


def one_of_each_shape(values):
    """Validation is slow, so of data that differs only in its numbers and texts, one will do."""

    def shape(data, key=""):
        if isinstance(data, dict):
            return tuple((key, shape(value, key)) for key, value in data.items())
        if isinstance(data, list):
            return frozenset(map(shape, data))
        return data if key in ("kind", "phase") else type(data)

    return {shape(data): data for data in tr.to_data(list(values), constants=False)}.values()


def errors(match):
    for call in (
        lambda: match.play("flop"),
        lambda: match.play(match.moves[0], seat=0).play(None),
        lambda: match.view(99),
        lambda: tr.from_data(match.game.Options, {"odd": 1}),
    ):
        with pytest.raises(tr.TabletopError) as caught:
            call()
        yield caught.value


@every_game
def test_it_is_a_schema_with_the_promised_definitions(game):
    schema = tr.schema(game)
    Draft202012Validator.check_schema(schema)
    assert set(schema["$defs"]) >= NAMES
    assert ("Components" in schema["$defs"]) == (game in (penyu_quest, quest_kids))
    assert not Draft202012Validator(schema).is_valid({"odd": 1})


@every_game
def test_all_the_data_of_whole_games_is_valid(game):
    for match in whole_games(game):
        check = functools.cache(functools.partial(validator, game, players=match.players))
        start = match.undo(match.move_count)
        steps = list(itertools.accumulate(match.moves, tr.Match.play, initial=start))
        seats = itertools.cycle([0, 1, None])
        for name, values in {
            "Options": [match.options],
            "Setup": [match.setup],
            "Move": match.moves,
            "View": [step.view(step.to_move, recall=True) for step in steps[::25]],
            "Snapshot": map(tr.Match.snapshot, steps, seats),
            "Event": match.events(0) + match.events(None),
            "Outcome": [match.outcome or match.stop().outcome],
            "Error": errors(match),
        }.items():
            for data in one_of_each_shape(values):
                check(name).validate(data)
    check("Snapshot").validate(tr.to_data(match.snapshot(0)))


@every_game
def test_wrong_data_is_invalid(game):
    match = play_at_random(tr.Match.start(game, 3, seed=1), 4)
    view, event = tr.to_data(match.view(0), constants=False), tr.to_data(match.events(0)[-1])
    for name, data, changes in [
        ("View", view, [{"phase": "lunch"}, {"scores": ["1"]}, {"seat": 0.5}, {"odd": 1}]),
        ("Event", event, [{"kind": "lunch"}, {"reveals": None}, {"odd": 1}]),
        ("Outcome", tr.to_data(match.stop().outcome), [{"winners": [0, 0]}]),
        ("Error", tr.to_data(next(errors(match))), [{"kind": "setup"}]),
    ]:
        is_valid = validator(game, name).is_valid
        assert is_valid(data)
        assert not any(is_valid({**data, **change}) for change in changes)
        assert not any(is_valid({k: data[k] for k in data if k != lost}) for lost in data)


def test_a_number_is_no_card_and_no_move():
    view = tr.to_data(custom(mythic_quests).view(1))
    assert not validator(mythic_quests, "View").is_valid({**view, "hand": [3]})
    assert not validator(mythic_quests, "Move").is_valid(3)


def test_a_layout_may_be_a_table():
    is_valid = validator(quest_kids, "Setup").is_valid
    layouts = [{"T0": "owl"}, [["T0", "owl"]], [["T0"]], {"T0": 1}]
    assert [is_valid({"layout": each}) for each in layouts] == [True, True, False, False]


@each_game
def test_an_update_without_constants_is_under_3_kb(game):
    match = play_at_random(tr.Match.start(game, 4, seed=1), 100)
    snapshot = match.snapshot(match.to_move)
    whole, update = tr.to_data(snapshot), tr.to_data(snapshot, constants=False)
    assert match.outcome is None
    assert len(json.dumps(update)) < 3000
    assert "options" in whole["view"]
    view = {key: value for key, value in whole["view"].items() if key not in ("options", "legend")}
    assert update == {**whole, "view": view}


@attrs.frozen(kw_only=True)
class Options:
    ending: Literal["deck", "on_time"] = tr.option(
        "deck", title=tr.say("Ending"), help=tr.say("When"), titles={"deck": tr.say("No cards")}
    )
    rounds: int | None = tr.option(None, title="Rounds", low=1, only_with={"ending": "on_time"})
    first: int = tr.option(0, title="First", low=0, high={n: n - 1 for n in (2, 3, 4)})
    weights: tuple[float, ...] = tr.option((), title="Weights", low=0, high=1)
    clock: int = tr.option(20, title="Clock", only_with={"ending": "on_time"})
    house_rules: list[str] = attrs.Factory(list)
    cache: object = attrs.field(default=None, metadata={"data": False})


class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return message.upper()


def test_options_carry_what_a_form_needs():
    schema = tr.schema(low_tide_with(Options=Options), 3, translations=Shouting())
    form = schema["$defs"]["Options"]["properties"]
    assert list(form) == ["ending", "rounds", "first", "weights", "clock", "house_rules"]
    assert form["ending"] == {
        "title": "ENDING",
        "description": "WHEN",
        "type": "string",
        "enum": ["deck", "on_time"],
        "oneOf": [{"const": "deck", "title": "NO CARDS"}, {"const": "on_time", "title": "On time"}],
        "default": "deck",
    }
    assert form["rounds"]["x-only-with"] == {"ending": "on_time"}
    assert (form["first"]["minimum"], form["first"]["maximum"]) == (0, 2)
    assert (form["house_rules"]["title"], form["house_rules"]["default"]) == ("House rules", [])


@pytest.mark.parametrize(
    ("data", "valid"),
    [
        ({}, True),
        ({"rounds": None}, True),
        ({"rounds": 2, "ending": "on_time"}, True),
        ({"first": 3.0, "weights": [0, 0.5]}, True),
        ({"clock": 20}, True),
        ({"clock": 5, "ending": "on_time"}, True),
        ({"clock": 5}, False),
        ({"rounds": 2}, False),
        ({"rounds": 2, "ending": "deck"}, False),
        ({"rounds": 0, "ending": "on_time"}, False),
        ({"first": 4}, False),
        ({"weights": [2]}, False),
    ],
)
def test_the_schema_and_the_class_agree_on_options(data, valid):
    assert validator(low_tide_with(Options=Options), "Options").is_valid(data) is valid
    if valid:
        tr.from_data(Options, data)
    else:
        data_error(tr.from_data, Options, data)


@pytest.mark.parametrize(("kind", "value", "data"), ROUND_TRIPS)
def test_every_type_that_has_data_has_a_schema(kind, value, data):
    is_valid = validator(low_tide_with(Setup=holder(kind)), "Setup").is_valid
    assert is_valid({"it": data})
    assert not is_valid({"it": {"odd key": [[{}]]}})


def test_a_class_may_say_more_and_may_share_a_name():
    class View(str):
        parse = str.lower

        @staticmethod
        def data_schema():
            return {"pattern": "^[a-h][1-8]$"}

    game = low_tide_with(Setup=holder(dict[View, View]))
    is_valid = validator(game, "Setup").is_valid
    moves = [{"e2": "e4"}, {"e2": "e9"}, {"e9": "e4"}]
    assert [is_valid({"it": each}) for each in moves] == [True, False, False]
    assert definitions(game)["View"] == definitions(low_tide)["View"]


def vague_events(state, move, seat) -> tuple[tr.Event, ...]:
    return low_tide.events(state, move, seat)


def test_a_named_type_stands_in_for_an_annotation():
    game = low_tide_with(view=lambda *given: low_tide.view(*given), events=vague_events)
    assert tr.schema(game) == tr.schema(low_tide)


@pytest.mark.parametrize(
    ("members", "keywords", "field"),
    [
        ({"parse_move": lambda text: text}, {}, "game.parse_move"),
        ({"events": vague_events, "Event": None}, {}, "game.events"),
        ({"Setup": attrs.make_class("Setup", ["top"])}, {}, "Setup.top"),
        ({"Setup": holder(list[Fraction])}, {}, "Holder.it"),
        ({"Setup": holder(low_tide.State)}, {}, "Holder.it"),
        ({"INFO": None}, {}, "game"),
        ({}, {"players": 9}, "players"),
    ],
)
def test_what_stands_in_the_way_of_a_schema_is_named(members, keywords, field):
    with pytest.raises(tr.SetupError) as caught:
        tr.schema(low_tide_with(**members), **keywords)
    assert caught.value.field == field


def accepted(game, players, data):
    try:
        game.new_game(players, seed=1, options=tr.from_data(game.Options, data))
    except tr.TabletopError:
        return False
    return True


@each_game
def test_the_schema_and_new_game_agree_at_the_edges_of_each_option(game):
    for players in (game.INFO.players[0], game.INFO.players[-1]):
        options = validator(game, "Options", players)
        for name, form in options.schema["$defs"]["Options"]["properties"].items():
            edges = [
                form[end] + n for end in ("minimum", "maximum") if end in form for n in (-1, 0, 1)
            ]
            for value in (form["default"], *form.get("enum", ()), *edges, None, "odd", 0.5):
                data = {name: value}
                assert options.is_valid(data) == accepted(game, players, data), data


def test_a_card_is_one_of_the_deck():
    is_valid = validator(mythic_quests, "Card").is_valid
    assert [is_valid(text) for text in ("10H", "ally", "1H")] == [True, True, False]


def test_the_schema_knows_what_the_stand_in_sets_allow():
    ids = [group.id for group in quest_kids.STAND_IN.groups]
    lists = [ids[:n] for n in range(len(ids) + 1)] + [ids[:1] * 2, ["odd"], ["odd", ids[0]]]
    modes = [{}, *({"mode": mode.name} for mode in quest_kids.STAND_IN.modes)]
    targets = itertools.product(("deck", "points", "cities"), ("points", "cities"), (1, 10**6))
    for game, cases in {
        quest_kids: [{**mode, "groups": groups} for mode in modes for groups in lists],
        penyu_quest: [{"ending": ending, f"target_{of}": n} for ending, of, n in targets],
    }.items():
        verdicts = list(map(validator(game, "Options", 2).is_valid, cases))
        assert verdicts == [accepted(game, 2, data) for data in cases]
        assert set(verdicts) == {True, False}
