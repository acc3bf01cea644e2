"""The component files, as shipped and as an owner's editor may save them."""

import pytest

from examples.command_line import Problem
from examples.terminal.options import read_options
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import ROOT

each_box = pytest.mark.parametrize("game", [penyu_quest, quest_kids], ids=lambda g: g.INFO.name)


def shipped(game):
    return (ROOT / "examples/components" / f"{game.INFO.name}.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(game, text, encoding="utf-8"):
        path = tmp_path / "box.toml"
        path.write_bytes(text.encode(encoding))
        return read_options(game, [], str(path)).components

    return read


@each_box
def test_the_file_is_the_built_in_set_and_says_that_it_is_a_stand_in(game, read):
    assert read(game, shipped(game)) == game.STAND_IN
    first_line = shipped(game).splitlines()[0]
    assert "STAND-IN" in first_line
    assert "not the publisher's" in first_line


@each_box
def test_a_file_from_a_windows_editor_reads_the_same(game, read):
    assert read(game, shipped(game).replace("\n", "\r\n"), "utf-8-sig") == game.STAND_IN


@pytest.mark.parametrize(
    ("game", "printed", "typed"),
    [
        (penyu_quest, '"Negeri Sembilan"', '" negeri  SEMBILAN"'),
        (penyu_quest, '"Motorbike"', '"MOTORBIKE "'),
        (penyu_quest, '"draw and discard"', '"Draw_And_Discard"'),
        (penyu_quest, 'city = "Kuala Lumpur"', 'city = "kuala-lumpur"'),
        (quest_kids, '"Gold Coin"', '"gold coin"'),
        (quest_kids, '"extra flip"', '"Extra-Flip"'),
        (quest_kids, 'hero = "Mason"', 'hero = "MASON"'),
    ],
)
def test_case_and_spacing_do_not_matter_in_a_choice(game, printed, typed, read):
    assert printed in shipped(game)
    assert read(game, shipped(game).replace(printed, typed)) == game.STAND_IN


@pytest.mark.parametrize("name", ["槟城", "பினாங்கு", "ڤولاو ڤينڠ", "Пенанг"])
def test_names_may_be_in_any_script(name, read):
    cards = read(penyu_quest, shipped(penyu_quest).replace('"Kangar"', f'"{name}"'))
    assert cards.cities[0].name == name
    assert cards.experiences[0].city == cards.cities[0].id
    pieces = read(quest_kids, shipped(quest_kids).replace('"Mason"', f'"{name}"'))
    assert pieces.heroes[0].name == name
    assert pieces.tokens[0].hero == pieces.heroes[0].id


def test_the_additions_that_the_comments_offer_work(read):
    text = shipped(penyu_quest).replace('name = "Kangar",', 'name = "Kangar", count = 2,')
    cards = read(penyu_quest, text.replace(' city = "Kangar",', ""))
    assert (cards.cities[0].count, cards.experiences[0].city) == (2, None)
    extra = '{ id = "second map", item = "Map", hero = "Mason", stars = 1, hero_stars = 2 },'
    pieces = read(quest_kids, shipped(quest_kids).replace("tokens = [", f"tokens = [{extra}"))
    assert len(pieces.tokens) == 31


def test_all_faults_are_reported_together_with_their_places(read):
    text = shipped(penyu_quest).replace('state = "Penang"', 'state = "Pennang"', 1)
    with pytest.raises(Problem) as caught:
        read(penyu_quest, text.replace("cost = 200", "cots = 200", 1))
    message = str(caught.value)
    assert 'cities[4].state: "Pennang" is not a state; did you mean "penang"?' in message
    assert "cities[0].cots" in message
    assert "box.toml" in message


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        ("\n\nname = “Ipoh”", "utf-8", "not valid TOML.*line 3"),
        ("a = " + "[" * 5000, "utf-8", "not valid TOML"),
        ("a = " + "9" * 5000, "utf-8", "not valid TOML"),
        ("cities = []", "utf-16", "not UTF-8"),
        ("", "utf-8", "not a set for Penyu Quest"),
        ("#" * 10_000_001, "utf-8", "too large"),
    ],
    ids=["curly quotes", "deep", "huge number", "utf-16", "empty", "huge file"],
)
def test_a_damaged_file_gets_a_message(text, encoding, message, read):
    with pytest.raises(Problem, match=message):
        read(penyu_quest, text, encoding)


def test_a_file_for_another_game_is_refused(read):
    with pytest.raises(Problem, match="not a set for Penyu Quest"):
        read(penyu_quest, shipped(quest_kids))
    with pytest.raises(Problem, match="takes no components file"):
        read(mythic_quests, shipped(quest_kids))
