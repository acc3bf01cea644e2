"""The server, through its API."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import tabletop_rules as tr
from examples.web import table
from examples.web.hall import Hall
from tabletop_rules.games import quest_kids
from tests.examples.house_games import HOUSE_KIDS
from tests.examples.web.hosting import SHARED, form

each_name = pytest.mark.parametrize("name", tr.GAMES)


def test_real_tables_get_long_seeds_and_keys_of_their_own(host):
    host.hall.new_seed = Hall().new_seed
    first, second = host.open("mythic_quests"), host.open("mythic_quests")
    assert first.match.seed != second.match.seed
    assert min(first.match.seed, second.match.seed) > 2**64
    keys = {*first.keys.values(), *second.keys.values()}
    assert [len(key) for key in keys] == [32] * 6


def test_a_bots_seat_has_no_link(host):
    assert host.open("mythic_quests", ["Ann", "easy"]).keys[1] is None


@pytest.mark.parametrize("key", ["", "0" * 32, "None"])
def test_an_unknown_key_finds_no_table(host, key):
    sitting = host.open("quest_kids")
    sitting.keys[0] = key
    assert sitting.get(0).status_code == 404
    assert sitting.post("move", 0, move="flip T0").status_code == 404


@pytest.mark.parametrize("seat", [1, None])
def test_a_move_from_the_wrong_seat_changes_nothing(host, seat):
    sitting = host.open("quest_kids")
    response = sitting.post("move", seat, move="flip T0")
    assert (response.status_code, response.json()["error"]["code"]) == (409, "not_your_turn")
    assert sitting.match.moves == ()


def test_a_stale_click_changes_nothing_though_the_move_is_legal(host):
    sitting = host.open("quest_kids")
    sitting.play("flip T0")
    assert sitting.post("move", 0, move="flip T1", revision=0).status_code == 409
    assert sitting.post("move", 0, move="flip T1", revision=1).status_code == 204


def test_of_many_clicks_at_once_only_one_counts(host):
    sitting = host.open("quest_kids")
    with ThreadPoolExecutor(6) as pool:
        clicks = pool.map(
            lambda n: sitting.post("move", 0, move=f"flip T{n}", revision=0), range(6)
        )
        assert sorted(response.status_code for response in clicks) == [204] + [409] * 5
    assert sitting.match.move_count == 1


def test_a_refusal_is_the_librarys_own(host):
    sitting = host.open("quest_kids")
    with pytest.raises(tr.IllegalMoveError) as caught:
        sitting.match.play("flip F0")
    answer = sitting.post("move", 0, move="flip F0").json()
    assert answer == {"detail": str(caught.value), "error": tr.to_data(caught.value)}


def test_a_refusal_names_the_players_though_no_language_is_asked_for(host):
    assert "Ann" in host.open("quest_kids").post("move", 1, move="flip T0").json()["detail"]


def test_a_returning_browser_gets_only_the_events_that_it_missed(host):
    sitting = host.open("mythic_quests", options={"first_fate": 0})
    sitting.play("trump H", "boast 1", "boast 2")
    assert [event.get("wins") for event in sitting.look(0, after=1)["events"]] == [1, 2, None]


def test_a_fresh_page_gets_the_whole_story(host):
    sitting = host.open("mythic_quests")
    sitting.play_until(lambda view: view.quest == 3)
    story = [tr.narrate(event, names=["Ann", "Bob"]) for event in sitting.match.events(0)]
    assert [event["text"] for event in sitting.look(0)["events"]] == story


@pytest.mark.parametrize("seat", [0, 1, None, SHARED])
@pytest.mark.parametrize("game", [quest_kids, HOUSE_KIDS], ids=["stock", "variant"])
def test_old_flips_are_never_sent_again(host, game, seat):
    host.hall.games = {game.INFO.name: game}
    sitting = host.open(game.INFO.name)
    sitting.play(*sitting.miss())
    assert [event["fleeting"] for event in sitting.look(seat)["events"]] == [True]
    assert len(sitting.look(seat)["snapshot"]["view"]["face_up"]) == 2
    sitting.play("end")
    for after in (-1, 0, 1, 2):
        update = sitting.look(seat, after)
        assert update["snapshot"]["view"]["face_up"] == []
        assert [event["kind"] for event in update["events"]] == ["turn_ended"]


def test_a_click_from_before_a_take_back_is_stale_at_the_same_move_count(host):
    sitting = host.open("penyu_quest")
    sitting.play_until(lambda view: view.phase == "ride")
    seat, revision, claimed = sitting.match.to_move, sitting.table.revision, sitting.match
    assert sitting.post("take-back", seat).status_code == 204
    assert sitting.match == claimed.undo()
    assert sitting.look(None)["events"][-1]["kind"] == "taken_back"
    sitting.play(str(claimed.moves[-1]))
    assert sitting.match == claimed
    assert (
        sitting.post("move", seat, move=sitting.good_move(), revision=revision).status_code == 409
    )
    assert sitting.post("take-back", seat, revision=revision).status_code == 409


def test_a_draw_and_another_seats_move_cannot_be_taken_back(host):
    sitting = host.open("penyu_quest")
    sitting.play("draw deck")
    assert sitting.post("take-back", 0).status_code == 409
    sitting.play(f"discard {sitting.match.view(0).hand[0]}")
    assert sitting.match.can_take_back
    assert [sitting.post("take-back", seat).status_code for seat in (0, 1, None)] == [409] * 3


@each_name
@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
def test_a_bot_moves_once_somebody_looks(host, name, strength):
    sitting = host.open(name, [strength, "Ann"], {"first_fate": 0} if "myth" in name else {})
    assert sitting.table.revision == 0
    assert sitting.look(1, after=0)["snapshot"]["move_count"] > 0
    sitting.client.portal.call(sitting.table.close)


def test_a_bot_pauses_before_each_move_and_twice_before_hiding_its_flips(host, monkeypatch):
    pauses = []

    async def note(seconds):
        pauses.append((sitting.match.move_count, seconds))

    monkeypatch.setattr(table, "sleep", note)
    sitting = host.open("quest_kids", ["hard", "Ann"], {"allies": False}, pace=3)
    update = sitting.look(1)
    while update["snapshot"]["to_move"] != 1:
        update = sitting.look(1, update["revision"])
    assert [moves for moves, _ in pauses] == [0, 1, 2, 2]
    assert min(seconds for _, seconds in pauses) == 3


def test_an_endless_game_is_stopped_and_not_called_finished(host, monkeypatch):
    monkeypatch.setattr(table, "MAX_MOVES", 3)
    sitting = host.open("quest_kids")
    sitting.play(*sitting.miss(), "end")
    outcome = sitting.look(0)["snapshot"]["outcome"]
    assert (outcome["reason"], outcome["stopped"]) == ("move_cap", True)


def test_the_clock_starts_with_the_first_move_and_ends_the_game(host):
    sitting = host.open("penyu_quest", options={"ending": "time"}, minutes=2)
    host.hall.now.seconds += 500
    assert sitting.look(0)["clock"] == {"seconds": 120, "running": False}
    sitting.play("draw deck")
    host.hall.now.seconds += 119
    assert sitting.look(1)["clock"] == {"seconds": 1, "running": True}
    host.hall.now.seconds += 1
    late = sitting.post("move", 0, move=sitting.good_move())
    assert late.json()["error"]["code"] == "game_over"
    outcome = sitting.look(1, after=1)["snapshot"]["outcome"]
    assert outcome == {"winners": [0, 1], "reason": "time_up", "stopped": True}


def test_a_full_hall_gives_up_only_an_idle_table(host):
    host.hall.max_tables = 2
    busy, idle = host.open("quest_kids"), host.open("quest_kids")
    host.hall.now.seconds += 3599
    assert host.post_table("quest_kids").status_code == 503
    busy.look(0)
    host.hall.now.seconds += 1
    host.open("quest_kids")
    assert (busy.get(0).status_code, idle.get(0).status_code) == (200, 404)
    assert host.post_table("quest_kids").status_code == 503


def test_a_finished_table_makes_room_after_a_minute(host):
    host.hall.max_tables = 1
    sitting = host.open("mythic_quests", options={"target": 1, "hand_size": 1})
    sitting.play_until(lambda view: view.phase == "over")
    assert host.post_table("quest_kids").status_code == 503
    host.hall.now.seconds += 60
    assert host.post_table("quest_kids").status_code == 201


@pytest.mark.parametrize(("size", "status"), [(4096, 201), (4097, 413)])
@pytest.mark.parametrize("length_is_declared", [True, False])
def test_a_request_holds_at_most_4096_bytes(host, size, status, length_is_declared):
    body = json.dumps(form("quest_kids")).ljust(size).encode()
    content = body if length_is_declared else iter([body[:2000], body[2000:]])
    headers = {"Content-Type": "application/json"}
    assert host.client.post("/api/tables", content=content, headers=headers).status_code == status


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "chess"}, "one of mythic_quests"),
        ({"players": [{}]}, "players"),
        ({"players": [{}] * 7}, "players"),
        ({"players": [{"bot": "genius"}, {}]}, "'easy'"),
        ({"players": [{"name": "x" * 25}, {}]}, "at most 24"),
        ({"players": [{"name": "Ann"}, {"name": " ANN "}]}, "different name"),
        ({"options": {"mode": "longist"}}, "longest"),
        ({"options": {"allies": "false"}}, "true or false"),
        ({"options": {"components": {}}}, "stand-in"),
        ({"game": "penyu_quest", "options": {"target_points": 9}}, "goes only with"),
        ({"pace": -1}, "pace"),
        ({"minutes": 0}, "minutes"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_bad_table_is_refused_with_a_reason(host, change, reason):
    response = host.client.post("/api/tables", json=form("quest_kids") | change)
    assert response.status_code == 422
    assert reason in response.json()["detail"]
    assert host.hall.tables == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe",
        b"[" * 4000,
        b'{"move": "flip T0"}',
        b'{"move": "flip T0", "revision": false}',
        b'{"move": "flip T0", "revision": NaN}',
        b'{"move": "\\ud800", "revision": 0}',
        b'{"move": "dance", "revision": 0}',
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_malformed_move_is_refused_with_a_reason(host, body):
    sitting = host.open("quest_kids")
    headers = {"X-Seat-Key": sitting.keys[0], "Content-Type": "application/json"}
    response = host.client.post("/api/move", content=body, headers=headers)
    assert (response.status_code, type(response.json()["detail"])) == (422, str)
    assert sitting.match.moves == ()


def test_names_are_tidied_and_otherwise_kept(host):
    sitting = host.open("quest_kids", ["  Ann \r\n Lee ", "", "easy", "<b>美玲</b>"])
    names = [player["name"] for player in sitting.ask("about", None).json()["players"]]
    assert names == ["Ann Lee", "Player 2", "Bot 3", "<b>美玲</b>"]


def test_another_sites_page_cannot_set_a_table(host):
    body = json.dumps(form("quest_kids"))
    plain = host.client.post("/api/tables", content=body, headers={"Content-Type": "text/plain"})
    assert plain.status_code == 415
    assert host.client.get("/api/site", headers={"Host": "other.invalid"}).status_code == 400
