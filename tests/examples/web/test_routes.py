"""What the page asks of the host: its screens, hints, words and second thoughts."""

import asyncio
import json
import re
from functools import partial

import attrs
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from examples.web import routes, table
from examples.web.app import STATIC
from examples.web.thinker import Thinker, Urgency
from examples.web.words import WORDS
from tests.examples.web.hosting import SEED, SHARED, form, offers

each_name = pytest.mark.parametrize("name", tr.GAMES)
FILLER = ["bus-100", "bus-200", "taxi-100", "taxi-200", "train-100"]


@each_name
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_screen_is_light_and_speaks_with_names(host, name, seat):
    sitting = host.open(name)
    sitting.play(sitting.good_move())
    screen, match, names = sitting.screen(seat), sitting.match, ["Ann", "Bob"]
    assert screen["snapshot"] == tr.to_data(match.snapshot(seat), constants=False)
    assert screen["prompt"] == tr.narrate(match.view(seat), names=names)
    told = [tr.narrate(event, names=names) for event in match.events(seat)]
    assert [event["text"] for event in screen["events"]] == told
    assert list(screen["labels"]) == screen["snapshot"]["legal_moves"]
    sent = json.dumps(screen) + sitting.ask("about", seat).text + sitting.ask("summary", seat).text
    assert str(SEED)[:12] not in sent
    assert not re.search(r"(?i)\bseat \d", sent)


def test_a_quiet_table_still_answers(host, monkeypatch):
    monkeypatch.setattr(routes, "HEARTBEAT_SECONDS", 0.01)
    assert host.open("quest_kids").ask("screen", 0, after=0).status_code == 204


def test_a_click_sent_twice_is_answered_twice_and_played_once(host):
    sitting = host.open("quest_kids")
    for _ in range(2):
        assert sitting.post("move", 0, move="flip T0", revision=0, id="a").status_code == 204
    assert sitting.post("move", 0, move="flip T1", revision=0, id="b").status_code == 409
    assert sitting.match.move_count == 1


def test_two_seats_may_use_the_same_id(host):
    sitting = host.open("mythic_quests", options={"first_fate": 0})
    sitting.post("move", 0, move="trump H", id="1")
    sitting.post("move", 1, move="boast 0", id="1")
    assert sitting.match.move_count == 2


def test_a_shared_screen_shows_a_hand_only_to_the_mover_who_asks(host):
    sitting = host.open("penyu_quest", ["Ann", "Bob", "easy"], pace=5)
    sitting.play("draw deck")

    def shown(who, asking):
        screen = sitting.screen(who, seat=asking)
        return screen["snapshot"]["view"]["seat"], screen["waits_for"]

    assert shown(SHARED, 0) == (0, None)
    assert {shown(SHARED, asking) for asking in (-1, 1, 2)} == {(None, 0)}
    assert [shown(who, 0) for who in (1, None)] == [(1, None), (None, None)]
    assert sitting.screen(SHARED, seat=0)["events"] == sitting.screen(None)["events"]
    assert sitting.screen(SHARED)["snapshot"]["view"]["hand"] == []
    sitting.skip_until(lambda match: match.to_move == 2)
    assert shown(SHARED, 2) == (None, None)
    assert sitting.post("move", SHARED, move="draw deck").json()["error"]["code"] == "not_your_turn"


def test_a_forced_discard_that_ends_anothers_turn_is_not_taken_back(host):
    sitting = host.open("penyu_quest")
    sitting.arrange(hands=[["cheeky-monkeys", *FILLER], []])
    sitting.play("draw deck", "play cheeky-monkeys", "target 1")
    assert [sitting.post("take-back", seat).status_code for seat in (0, 1)] == [409, 409]
    for _ in range(2):
        sitting.play(str(sitting.match.legal_moves[0]))
    # Bob made the last move and makes the next, but in a turn of his own.
    assert (sitting.match.undo().to_move, sitting.match.to_move) == (1, 1)
    assert not sitting.screen(1)["can_take_back"]
    assert [sitting.post("take-back", who).status_code for who in (0, 1, SHARED)] == [409] * 3


def test_a_delay_that_brings_ones_own_turn_round_is_not_taken_back(host):
    sitting = host.open("penyu_quest")
    sitting.arrange(hands=[["traffic-jam", *FILLER], []])
    sitting.play("draw deck", "play traffic-jam")
    assert sitting.screen(0)["can_take_back"]
    sitting.play("target 1")
    assert (sitting.match.to_move, sitting.match.can_take_back) == (0, True)
    assert sitting.post("take-back", 0).status_code == 409


def test_a_hint_is_the_same_whatever_is_hidden_and_only_for_the_mover(host):
    hints = []
    for number, other in enumerate(["KH QH 2S", "3C 4C AS", "JD QD 9S"]):
        host.hall.new_seed = lambda number=number: number
        sitting = host.open("mythic_quests", options={"hand_size": 3, "first_fate": 1})
        sitting.arrange(hands=["AH 5D 9C", other])
        sitting.play("trump H")
        hints.append(sitting.ask("hint", 0).json())
        assert [sitting.ask("hint", who).status_code for who in (1, None)] == [409, 409]
    assert hints == [hints[0]] * 3
    assert hints[0]["move"] in ("boast 1", "boast 2", "boast 3")  # The Ace of trumps is a win.


def test_a_leader_who_resigns_comes_last_and_a_bot_plays_the_seat(host):
    sitting = host.open("mythic_quests", ["Ann", "Bob", "Cy"], {"first_fate": 0})
    sitting.arrange(gold=[90, 10, 50])
    assert [sitting.post("resign", who, seat=0).status_code for who in (1, None)] == [403, 403]
    assert [sitting.post("resign", 0, seat=0).status_code for _ in range(2)] == [204, 204]
    assert sitting.post("move", 0, move="trump H").status_code == 409
    screen = sitting.look(1, after=1)
    assert (screen["ranks"], screen["snapshot"]["to_move"]) == ([3, 2, 1], 1)
    assert sitting.screen(0)["snapshot"]["view"]["hand"] == []
    sitting.post("resign", 2, seat=2)
    assert sitting.screen(1)["prompt"] == "Ann and Cy have resigned. The game is over: Bob wins."


def test_the_last_person_need_not_wait_for_the_bots(host):
    sitting = host.open("mythic_quests", ["Ann", "easy", "easy"], pace=5)
    for over in (False, True):
        sitting.post("resign", 0, seat=0)
        assert (bool(sitting.match.outcome), sitting.match.losers) == (over, {0})


def test_another_game_is_dealt_once_for_the_same_keys(host):
    host.hall.new_seed = iter(range(100)).__next__
    sitting = host.open("penyu_quest")
    assert sitting.post("again", 0).status_code == 409
    sitting.play("draw deck")
    sitting.post("resign", 1, seat=1)
    first, ended = sitting.match, sitting.table.revision
    assert sitting.post("again", None).status_code == 403
    assert [sitting.post("again", s, revision=ended).status_code for s in (0, 1)] == [204, 204]
    assert sitting.post("resign", 0, seat=0, revision=ended).status_code == 409
    screen = sitting.screen(1)
    assert (screen["revision"], screen["events"]) == (ended + 1, [])
    assert sitting.match.seed != first.seed
    assert not sitting.match.outcome


def test_the_clock_stops_with_the_game(host):
    sitting = host.open("penyu_quest", options={"ending": "time", "rounds": 1}, minutes=2)
    sitting.play("draw deck")
    host.hall.now.seconds += 30
    sitting.play_until(lambda view: view.phase == "over")
    host.hall.now.seconds += 45
    assert sitting.screen(0)["clock"] == {"seconds": 90, "running": False}


def test_in_a_memory_game_no_bot_moves_at_once(host, monkeypatch):
    pauses = []

    async def note(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(table, "sleep", note)
    sitting = host.open("quest_kids", ["hard", "Ann"], pace=0)
    update = sitting.look(1)
    while update["snapshot"]["to_move"] != 1:
        update = sitting.look(1, update["revision"])
    assert min(pauses) >= 0.5


def test_bots_stop_when_nobody_watches_and_go_on_when_somebody_does(host):
    def leave(id, text):  # At each move, a minute has passed since the last look.
        host.hall.now.seconds += 60

    sitting = host.open("mythic_quests", ["easy", "easy"])
    host.hall.store = leave
    sitting.ask("screen", None)
    while not sitting.table.revision:
        sitting.ask("summary", None)
    other = host.open("mythic_quests", ["easy", "easy"])  # Its bots queue with the first table's.
    while other.table.revision < 3:
        other.look(None, after=other.table.revision)
    assert sitting.table.revision == 1
    assert sitting.look(None, after=1)["revision"] > 1


def test_a_hint_goes_before_bots_and_peoples_tables_before_those_of_bots():
    async def order():
        thinker, done = Thinker(), []
        urgencies = [Urgency.BOTS] * 30 + [Urgency.PEOPLE] * 3 + [Urgency.ASKED]
        await asyncio.gather(*(thinker.think(partial(done.append, u), u) for u in urgencies))
        return done

    done = asyncio.run(order())
    # Only the work that had already begun may come earlier.
    assert done.index(Urgency.ASKED) <= 2
    assert done[6:] == [Urgency.BOTS] * 28


def test_listing_a_table_does_not_start_its_bots(host):
    sitting = host.open("mythic_quests", ["easy", "easy"])
    for _ in range(20):
        assert sitting.ask("summary", None).json()["to_move"] is not None
    assert sitting.table.revision == 0


@pytest.mark.parametrize("code", ["ms", "MS-my"])
def test_everything_follows_the_language(host, code):
    sitting, malay = host.open("penyu_quest"), translations("ms")
    sitting.skip_until(offers("claim"))
    seat = sitting.match.to_move
    for path, part in [("screen", "prompt"), ("screen", "labels"), ("about", "rules")]:
        english, said = (sitting.ask(path, seat, lang=c, now="").json()[part] for c in ("xx", code))
        assert english != said
    legend = sitting.ask("about", seat, lang=code).json()["legend"]
    faces = sitting.match.view(None).legend
    assert [f["text"] for f in legend] == [tr.narrate(f.text, translations=malay) for f in faces]
    assert host.client.get("/api/site", params={"lang": code}).json()["language"] == "ms"


@pytest.mark.parametrize(
    ("name", "piece", "malay"),
    [("penyu_quest", "cheeky-monkeys", "Monyet Nakal"), ("quest_kids", "owl", "Burung Hantu")],
)
def test_the_pieces_are_named_in_the_language(host, name, piece, malay):
    legend = host.open(name).ask("about", 0, lang="ms").json()["legend"]
    assert {face["id"]: face["name"] for face in legend}[piece] == malay


def test_a_forms_faults_are_in_the_language(host):
    request = form("quest_kids", ["x" * 25, "Bob"])
    faults = host.client.post("/api/tables?lang=ms", json=request).json()["faults"]
    why = translations("ms").gettext("a name may have at most {most} characters")
    assert faults == {"players[0].name": why.format(most=24)}


def test_the_page_uses_every_word_and_no_other():
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    used = set(re.findall(r"(?<![/\w])words\.(?!py\b)(\w+)", scripts))
    faces = tr.Match.start(tr.GAMES["penyu_quest"], 2, seed=1).view(None).legend
    looked_up = {face.kind for face in faces} | {face.region for face in faces if face.region}
    assert used | looked_up == set(WORDS)


def test_a_game_of_ones_own_is_offered_and_a_request_can_name_no_other(host):
    host.hall.games = {"low_tide": low_tide}
    assert [game["name"] for game in host.client.get("/api/site").json()["games"]] == ["low_tide"]
    assert host.post_table("examples.low_tide").status_code == 422
    fields = host.client.get("/api/fields", params={"game": "low_tide", "players": 2}).json()
    assert list(fields["options"]) == [field.name for field in attrs.fields(low_tide.Options)]
    assert host.open("low_tide").ask("about", 0).json()["drawing"] == "plain"


def test_a_game_with_only_the_bare_protocol_plays_against_a_hard_bot(host):
    needed = [name for name in vars(tr.Game) if not name.startswith("_")]
    bare = type("Bare", (), {name: staticmethod(getattr(low_tide, name)) for name in needed})()
    host.hall.games = {"low_tide": bare}
    sitting = host.open("low_tide", ["hard", "Ann"])
    sitting.look(1, after=0)
    screen = sitting.screen(1)
    assert (screen["snapshot"]["to_move"], screen["can_hint"]) == (1, False)
    assert sitting.ask("about", 1).json()["rules"] == []


@pytest.mark.parametrize(
    "query", [{}, {"game": "quest_kids"}, {"game": "quest_kids", "players": "two"}]
)
def test_a_bad_query_is_refused_with_a_reason(host, query):
    response = host.client.get("/api/fields", params=query)
    assert response.status_code == 422
    assert re.match("game|players", response.json()["detail"])
