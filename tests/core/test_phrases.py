import copy
import gettext
import pickle

import pytest

import tabletop_rules as tr


class Catalogue(gettext.NullTranslations):
    def __init__(self, **entries):
        super().__init__()
        self.entries = entries

    def gettext(self, message):
        return self.entries.get("seat" if message == "seat {number}" else "all", message)

    def ngettext(self, singular, plural, count):
        return self.entries["forms"][count // self.entries.get("by", 1) % 2]


MATCH = tr.Match.start(tr.GAMES["mythic_quests"], 2, seed=1)
GIVES = tr.say("{seat} gives {card} to {to}.", seat=tr.seat_name(0), to=tr.seat_name(1), card="Owl")


def wins(count):
    return tr.say("{count} win", "{count} wins", count=count)


def test_a_phrase_is_its_english():
    assert GIVES == "Seat 0 gives Owl to seat 1."
    assert [wins(0), wins(1), wins(2)] == ["0 wins", "1 win", "2 wins"]
    assert tr.say("{{a}} {b}", b={3, 1, 2}) == "{a} 1, 2 and 3"


def test_a_seat_takes_a_capital_only_where_a_sentence_starts():
    pair = [tr.seat_name(0), tr.seat_name(1)]
    said = tr.say("{pair} tie. {one} leads: {pair} wait.", pair=pair, one=pair[1])
    assert said == "Seat 0 and seat 1 tie. Seat 1 leads: seat 0 and seat 1 wait."


@pytest.mark.parametrize("name", ["{seat}", "{to}", "%s", "seat 1", "de Silva", "{", "\\1"])
def test_a_name_is_only_text(name):
    assert tr.narrate(GIVES, names=[name, "Bo"]) == f"{name} gives Owl to Bo."


@pytest.mark.parametrize("names", [{1: "Bo"}, [None, "Bo"], ["", "Bo", "Cy"]])
def test_a_seat_without_a_name_keeps_its_number(names):
    assert tr.narrate(GIVES, names=names) == "Seat 0 gives Owl to Bo."


def test_a_phrase_outlives_adding_and_copying():
    for said in (GIVES, pickle.loads(pickle.dumps(GIVES)), copy.deepcopy(GIVES)):
        assert tr.narrate("So. " + said + "!", names=["Al", "Bo"]) == "So. Al gives Owl to Bo.!"


@pytest.mark.parametrize("add", [lambda log: log + GIVES + "\n", lambda log: "\n" + (GIVES + log)])
def test_adding_to_a_phrase_thousands_of_times_never_recurses(add):
    log = tr.say("")
    for _ in range(2000):
        log = add(log)
    for said in (log, pickle.loads(pickle.dumps(log)), copy.deepcopy(log)):
        assert tr.narrate(said, names=["Al", "Bo"]).count("Al gives Owl to Bo.") == 2000


def test_a_translation_may_reorder_the_fields():
    words = Catalogue(all="{to} dapat {card} daripada {seat}.", seat="kerusi {number}")
    assert tr.narrate(GIVES, translations=words) == "Kerusi 1 dapat Owl daripada kerusi 0."


@pytest.mark.parametrize(
    "broken",
    [
        *("", " ", "{seat} {card}", "{seat} {card} {to} {other}", "{seat} {card} {to", "%s %s %s"),
        *("{seat.__class__} {card} {to}", "{seat!r} {card} {to}", "{seat:>99} {card} {to}"),
        "{} {seat} {card} {to}",
    ],
)
def test_a_broken_translation_falls_back_on_english(broken):
    assert tr.narrate(GIVES, translations=Catalogue(all=broken)) == GIVES


def test_the_catalogue_chooses_the_plural():
    words = Catalogue(forms=["{count} even", "one"])
    assert [tr.narrate(wins(n), translations=words) for n in (1, 2, 3)] == [
        "one",
        "2 even",
        "one",
    ]
    assert tr.narrate(wins(2), translations=Catalogue(forms=[], by=0)) == "2 wins"


def test_one_template_may_hold_both_forms():
    said = [tr.say("{count} {die is|dice are} {{a|b}}", count=count) for count in (1, 2)]
    assert said == ["1 die is {a|b}", "2 dice are {a|b}"]
    assert tr.narrate(said[1], translations=Catalogue(forms=["{count} even", "one"])) == "2 even"


@pytest.mark.parametrize("count", [0, 1, 2, 11])
def test_a_plural_form_may_leave_out_its_count_but_no_other_field(count):
    said = tr.say("{seat} has {count} win", "{seat} has {count} wins", count=count, seat="Al")
    assert tr.narrate(said, translations=Catalogue(forms=["{seat}: some"] * 2)) == "Al: some"
    assert tr.narrate(said, translations=Catalogue(forms=["{count}"] * 2)) == said


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("template", lambda: tr.say("{lost}")),
        ("count", lambda: tr.say("one", "many")),
        ("thing", lambda: tr.narrate(None)),
        ("thing", lambda: tr.narrate(MATCH)),
        ("thing", lambda: tr.narrate(MATCH.legal_moves)),
        ("names", lambda: tr.narrate(GIVES, names="Al")),
        ("names[0]", lambda: tr.narrate(GIVES, names=[1])),
        ("game", lambda: tr.how_to_play("quest_kids")),
    ],
)
def test_a_wrong_argument_is_named(field, call):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field


def test_the_rules_name_the_player_who_starts():
    game = tr.GAMES["penyu_quest"]
    rules = tr.how_to_play(game, game.Options(first_player=1), names=["Al", "Zubin"])
    assert any("Zubin" in section.text for section in rules)
