"""What the bundled games give out is plain text, and `narrate` still names and translates it."""

import gettext
import marshal
import pickle
import re

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import each_game, play_at_random
from tests.testing import salvage

NAMES = ["Ann", "Bo", "Cy"]
MALAY = translations("ms")
CARDS, PIECES = penyu_quest.STAND_IN, quest_kids.STAND_IN
BAD_GUYS = [guy for group in PIECES.groups for guy in group.bad_guys]


def raised(call, *given, **named):
    with pytest.raises(tr.TabletopError) as caught:
        call(*given, **named)
    return caught.value


def played(game, moves=60):
    start = tr.Match.start(game, 3, seed=1)
    return bots.play(start, [bots.heuristic(game)] * 3, seed=1, max_moves=moves)


def refusals(match):
    illegal = [move for move in match.game.all_moves(3) if move not in match.legal_moves]
    return [raised(match.play, move) for move in illegal[::7]]


def odd_texts(value):
    """Every text within a value that is of a subclass of `str`."""
    if attrs.has(type(value)):
        value = [getattr(value, name) for name in attrs.fields_dict(type(value))]
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list):
        return [text for each in value for text in odd_texts(each)]
    return (
        [value]
        if isinstance(value, str) and type(value) not in (str, mythic_quests.Kingdom)
        else []
    )


@each_game
def test_events_errors_and_legends_are_plain_text(game):
    match = played(game)
    events, refused = match.events(0, recall=True), refusals(match)
    bad_setup, bad_data = raised(game.new_game, 99, seed=1), raised(tr.loads, "{}")
    errors = [*refused, bad_setup, bad_data, raised(game.parse_move, "?")]
    texts = [
        *map(str, (*events, *errors, *bad_setup.faults)),
        *map(format, events),
        *(error.args for error in errors),
        *((error.message, dict(error.details)) for error in refused),
        *(bad_setup.allowed, bad_data.why, match.view(0, recall=True)),
        *(tr.narrate(match.snapshot(0)), tr.how_to_play(game)),
        tr.to_data([match.stop().snapshot(0), events, refused]),
    ]
    assert odd_texts([*texts, events]) == []
    assert marshal.loads(marshal.dumps(list(map(str, events)))) == list(map(str, events))


def test_a_cards_label_is_plain_text_that_narrate_translates():
    for card in mythic_quests.DECK:
        label = card.label
        assert type(label) is str
        assert (
            tr.narrate(label, translations=MALAY) == tr.narrate(card, translations=MALAY) != label
        )


@each_game
def test_an_event_or_an_error_takes_names_and_a_language_even_after_pickling(game):
    match = played(game)
    late = raised(match.play, match.legal_moves[0], seat=(match.to_move + 1) % 3)
    assert NAMES[match.to_move] in tr.narrate(late, names=NAMES)
    for thing in (*match.events(0), *refusals(match), late):
        said = tr.narrate(thing, names=NAMES, translations=MALAY)
        assert tr.narrate(thing) == str(thing) != said
        assert (
            tr.narrate(pickle.loads(pickle.dumps(thing)), names=NAMES, translations=MALAY) == said
        )


def test_a_log_of_every_event_can_be_added_up():
    log, events = "", played(mythic_quests, 1000).events(0)
    for event in events:
        log += str(event) + "\n"
    assert log.count("\n") == len(events) > 400


def test_an_outside_games_str_may_give_a_phrase():
    event = played(low_tide, 1).events(0)[0]
    assert tr.narrate(event, names=NAMES) == f"Ann laid {event.number}."


@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide, salvage])
def test_a_snapshot_says_what_is_due_or_how_it_ended(game):
    match = play_at_random(tr.Match.start(game, 3, seed=1), 2)
    stopped = match.stop("resigned", [0])
    for seat in (0, 1, 2, None):
        assert tr.narrate(match.snapshot(seat)) == tr.narrate(match.view(seat))
        told = tr.narrate(stopped.snapshot(seat), names=NAMES)
        assert told == tr.narrate(stopped.outcome, names=NAMES)
        assert told.startswith("Ann has resigned.")


@each_game
def test_several_events_may_come_in_any_iterable(game):
    events = played(game, 9).events(0)
    for several in (list(events), iter(events), (event for event in events)):
        assert tr.narrate(several) == " ".join(map(str, events))
    assert tr.narrate(iter(())) == ""
    assert tr.narrate(events, view=played(game, 9).view(0)) == tr.narrate(events)


@each_game
def test_a_section_or_a_face_is_told_with_its_title(game):
    sections = tr.how_to_play(game)
    assert tr.narrate(sections[0]) == f"{sections[0].title}\n{sections[0].text}"
    assert tr.narrate(sections).count("\n") >= 2 * len(sections) - 1
    for face in getattr(played(game, 0).view(0), "legend", ()):
        assert tr.narrate(face) == f"{face.name}: {face.text}"


def within(value):
    """The value, and one value of each class that is in it at any depth."""
    found, waiting = {}, [value]
    while waiting:
        value = waiting.pop()
        found.setdefault(type(value), value)
        if isinstance(value, tuple | list | frozenset):
            waiting += value
        elif attrs.has(type(value)):
            waiting += [getattr(value, name) for name in attrs.fields_dict(type(value))]
    return list(found.values())


@pytest.mark.parametrize("with_view", [False, True])
@pytest.mark.parametrize("game", [*tr.GAMES.values(), low_tide, salvage])
def test_narrate_gives_words_or_an_error_but_never_a_repr(game, with_view):
    match = played(game, 7)
    things = within([match.snapshot(match.to_move), match.view(0, recall=True), match.events(0)])
    things += [match, match.state, match.options, match.setup, game.INFO, game, {1}, {1: 2}, len]
    reprs = []
    for thing in things:
        try:
            said = tr.narrate(thing, view=match.view(0) if with_view else None)
        except tr.SetupError:
            continue
        if not isinstance(thing, int) and (said == repr(thing) or re.search(r"\w\(|<\w", said)):
            reprs.append(type(thing).__name__)
    assert reprs == []


def test_the_names_on_the_stand_in_pieces_are_translated_but_for_places_and_people():
    things = [piece.name for piece in (*CARDS.actions, *CARDS.experiences, *PIECES.allies)]
    unchanged = [name for name in things if tr.narrate(name, translations=MALAY) == name]
    assert unchanged == ["Wat Photivihan"]  # A temple.
    for name in ("Langkawi", "Ipoh", *(hero.name for hero in PIECES.heroes)):
        assert tr.narrate(name, translations=MALAY) == name


class Marking(gettext.NullTranslations):
    """It puts each of these names in brackets, and translates nothing else."""

    def __init__(self, names):
        super().__init__()
        self.names = set(names)

    def gettext(self, message):
        return f"[{message}]" if message in self.names else message


@pytest.mark.parametrize(
    ("game", "pieces"),
    [
        (penyu_quest, (*CARDS.cities, *CARDS.experiences, *CARDS.actions)),
        (quest_kids, (*PIECES.heroes, *PIECES.allies, *PIECES.groups, *BAD_GUYS)),
    ],
)
def test_a_pieces_name_is_translated_wherever_it_is_said(game, pieces):
    match = tr.Match.start(game, 3, seed=1)
    marking = Marking(names := [piece.name for piece in pieces])
    things = [*match.view(0).legend, *game.how_to_play(match.options)]
    said = [tr.narrate(thing, translations=marking) for thing in things]
    while match.legal_moves and match.move_count < 200:
        view = match.view(match.to_move)
        things = [view, *match.legal_moves, *(refusals(match) if match.move_count % 9 == 0 else ())]
        said += [tr.narrate(thing, view=view, translations=marking) for thing in things]
        match = bots.play(match, [bots.heuristic(game)] * 3, seed=1, max_moves=1)
    said += [tr.narrate(event, translations=marking) for event in match.events(0, recall=True)]
    english = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")
    assert {text for text in said if english.search(re.sub(r"\[.*?\]", "", text))} == set()
