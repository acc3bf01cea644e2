"""The terminal, driven as a person would: by what is typed and what is on the screen."""

import io
import re
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import polib
import pytest

import tabletop_rules as tr
from examples import low_tide
from examples.languages import FOLDER, translations
from examples.terminal import saving, sitting
from examples.terminal.__main__ import main
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import ROOT, each_game

WIPE = "\x1b[2J\x1b[H\x1b[3J"
HOUSE = "tests.examples.house_games"
SHORT = {
    "mythic_quests": "--option target=40 --option hand_size=3",
    "penyu_quest": "--option ending=cities --option target_cities=2",
    "quest_kids": "--option allies=no --forget 0 --pace 0",
}


class Terminal(io.StringIO):
    def isatty(self):
        return True

    @property
    def text(self):
        """All that was ever shown."""
        return re.sub(r"\x1b\[[0-9;]*[mHJ]", "", self.getvalue())

    @property
    def visible(self):
        """The screen and its scrollback, with single spaces."""
        return " ".join(re.sub(r"\x1b\[[0-9;]*[mHJ]", "", self.getvalue().split(WIPE)[-1]).split())


@pytest.fixture
def play(monkeypatch, tmp_path, capsys):
    """Each key is a line, an exception, or a function that gives the line. Then input ends."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    for name, value in {"COLUMNS": "80", "LINES": "24", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)

    def play(arguments, *keys):
        terminal, keys = Terminal(), iter(keys)
        terminal.prompts = []  # What was visible each time a line was asked for.

        def typed():
            terminal.prompts.append(terminal.visible)
            key = next(keys, EOFError())
            if isinstance(key, BaseException):
                raise key
            return key(terminal.visible) if callable(key) else key

        with monkeypatch.context() as patch:
            patch.setattr("builtins.input", typed)
            patch.setattr(sys, "stdout", terminal)
            terminal.status = main(shlex.split(arguments))
        terminal.error = capsys.readouterr().err
        return terminal

    return play


def saved(name="game.json"):
    return tr.loads(Path(name).read_bytes())


def resume(game, players=2, moves=(), seats="person", **setup):
    match = tr.Match.start(game, players, seed=1, setup=game.Setup(**setup))
    for move in moves:
        match = match.play(move)
    Path("game.json").write_text(tr.dumps(match), encoding="utf-8")
    return f"--resume game.json --seats {seats} --pace 0"


def as_a_bot_would(visible):
    match = saved()
    if not visible.endswith(">"):
        return ""
    bot = bots.heuristic(match.game)
    match = bots.play(match, [None] + [bot] * (match.players - 1), seed=match.seed)
    return str(bot(match.view(0, recall=True), match.legal_moves, match.move_count)).upper()


@each_game
def test_self_play_tells_every_event_and_the_true_result(game, play):
    name = game.INFO.name
    shown = play(f"{name} --self-play --seed 1 --players 3 --save game.json {SHORT[name]}")
    match = saved()
    assert shown.text.startswith("".join(f"{event}\n" for event in match.events(None)))
    assert tr.narrate(match.outcome) in shown.visible
    assert f"Game over. Scores: {', '.join(map(str, game.score(match.state)))}." in shown.visible


@each_game
def test_a_person_plays_to_the_end_against_bots(game, play):
    name = game.INFO.name
    shown = play(f"{name} --seed 2 --save game.json {SHORT[name]}", *[as_a_bot_would] * 300)
    assert saved().outcome
    assert "Game over" in shown.visible


@pytest.mark.parametrize(
    ("keys", "title"),
    [([""], "Mythic Quests"), (["7", " 2 "], "Penyu Quest"), (["QUEST kids"], "Quest Kids")],
)
def test_with_no_arguments_one_answer_starts_a_game(keys, title, play):
    last = play("", *keys).prompts[-1].split("Which game?")[-1]
    assert title in last
    assert "> Seat 0 (you)" in last


def test_each_strength_is_the_bot_that_it_names(play):
    play("mythic --seed 3 --seats Random,normal,strong --option hand_size=2 --max-moves 9 --save a")
    game = mythic_quests
    seats = [bots.uniform(), bots.heuristic(game), bots.search(game, simulations=150)]
    start = tr.Match.start(game, 3, seed=3, options=game.Options(hand_size=2))
    assert saved("a") == bots.play(start, seats, seed=3, max_moves=9)


@pytest.mark.parametrize(("argument", "forget"), [("", 0.7), ("--forget 0.2", 0.2)])
def test_the_quest_kids_bot_forgets_as_much_as_asked(argument, forget, play):
    play(f"quest --self-play --seed 3 --save game.json {argument}")
    seats = [bots.heuristic(quest_kids, forget=forget)] * 2
    assert saved() == bots.play(tr.Match.start(quest_kids, 2, seed=3), seats, seed=3)


def test_a_move_is_a_number_or_notation_and_a_boast_is_its_own_number(play):
    start = "mythic --seats person,person --option first_fate=0 --seed 1 --save game.json"
    play(start, "", "2", "", "3", "", " Boast  0")
    assert list(map(str, saved().moves)) == ["trump D", "boast 3", "boast 0"]


def test_a_refusal_is_explained_and_the_question_asked_again(play):
    with pytest.raises(tr.IllegalMoveError) as refusal:
        tr.Match.start(quest_kids, 2, seed=1).play("flip F0")
    shown = play(resume(quest_kids), "f0", "3", "", "dance", "back", "moves", "3")
    notices = [str(refusal.value), "not in the list", "Type a move", "Cannot read", "taken back"]
    assert all(map(str.__contains__, shown.prompts[1:], notices))
    assert saved().moves == (quest_kids.Flip("T2"),)


def test_a_claim_can_be_taken_back_but_not_a_draw(play):
    start = resume(penyu_quest, hands=[["penang", "motorbike-100", "taxi-300"], []])
    shown = play(start, "", "claim Penang", "back", "back")
    assert "300 PD owed" in shown.prompts[2]
    assert "it stands" in shown.prompts[4]
    assert saved().moves == (penyu_quest.Draw("deck"),)


@each_game
def test_help_and_the_rest_of_the_table_cost_no_move(game, play):
    match = tr.Match.start(game, 2, seed=1)
    match = bots.play(match, [bots.heuristic(game)] * 2, seed=1, max_moves=70)
    seats = "person,normal" if match.to_move == 0 else "normal,person"
    shown = play(resume(game, moves=match.moves, seats=seats), "HELP", "", "more", "")
    assert "save [FILE]" in shown.text
    assert re.search("Score sheet|Discard, top first|Scared away", shown.text)
    assert saved() == match


def test_a_hand_is_gone_from_screen_and_scrollback_before_the_next_person_looks(play):
    start = resume(penyu_quest, seats="person,person", hands=[["kangar", "arau"], ["miri"]])
    shown = play(start, "", "", "discard arau", "")
    seen = [("Kangar" in screen, "Miri" in screen) for screen in shown.prompts]
    assert seen == [(False, False), (True, False), (True, False), (False, False), (False, True)]
    assert "Miri" not in shown.visible


def test_each_person_is_told_what_happened_since_their_own_last_move(play):
    hands = [["kangar"], ["bus-100"] * 3 + ["taxi-100"] * 3, ["miri"]]
    deck = ["ipoh", "train-100"]
    start = resume(penyu_quest, 3, seats="person,normal,person", hands=hands, deck=deck)
    keys = ["draw deck", "discard kangar", "draw deck", "discard miri"]

    def next_key(visible):
        return keys.pop(0) if visible.endswith(">") and keys else ""

    shown = play(start, *[next_key] * 10)
    second, first_again = " ".join(shown.prompts).split("Pass the keyboard")[2:4]
    assert " ".join(map(str, saved().events(2, until=3))) in second
    assert "Ipoh" not in second
    assert all(str(event) in first_again for event in saved().events(0, since=1))
    assert "draws Ipoh" not in first_again


def test_a_bots_missed_flips_wait_for_enter_and_are_never_shown_again(play):
    start = resume(quest_kids, layout={"T0": "mason", "T1": "wren"})
    shown = play(start, "t0", "t1", "", "", "save")
    flips = [event for event in saved().events(0) if event.kind == "flipped"]
    assert [flip.seat for flip in flips] == [0, 0, 1, 1]
    assert "T0 Mason T1 Wren" in shown.prompts[2]
    assert all(f"{flip.position} {flip.name}" in shown.prompts[3] for flip in flips[2:])
    assert shown.prompts[3].endswith("press Enter.")
    for later in (shown.prompts[4], play(start).prompts[0]):
        assert not any(flip.name in later for flip in flips)


def test_a_variants_flips_are_neither_scrolled_back_to_nor_taken_back(play):
    keys = ["flip T0", "back", "flip T1", "end", "flip T2"]
    shown = play(f"{HOUSE}:HOUSE_KIDS --seed 1 --seats person,random", *keys)
    assert "No move is taken back" in shown.prompts[2]
    assert "Seat 1 flips" in shown.prompts[4]
    assert not re.search("Seat 1 flips|Seat 0 flips T[01]:", shown.prompts[5])


def test_an_old_windows_console_is_cleared_by_its_own_command(play, monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr(subprocess, "call", lambda command, shell: command == "cls" and print(WIPE))
    start = resume(penyu_quest, seats="person,person", hands=[["kangar", "arau"], ["miri"]])
    shown = play(start, "", "", "discard arau", "")
    assert ["Kangar" in screen for screen in shown.prompts] == [False, True, True, False, False]
    assert "\x1b[2J" not in shown.getvalue().replace(WIPE, "")


def test_a_peek_is_shown_only_while_the_others_look_away(play):
    layout = {"T0": "owl", "T1": "owl", "T2": "wren"}
    moves = ["flip T0", "flip T1", "give 1"]
    shown = play(resume(quest_kids, 2, moves, "person,person", layout=layout), "peek t2", "", "")
    assert "look away" in shown.prompts[1]
    assert ["Wren" in screen for screen in shown.prompts] == [False, False, True, False]


def test_names_and_typed_text_stay_text(play):
    name = "[red]K[/x] :cat:"
    cards = (ROOT / "examples/components/quest_kids.toml").read_text(encoding="utf-8")
    Path("box.toml").write_text(cards.replace('"Mason"', f'"{name}\u202e"'), encoding="utf-8")
    shown = play("quest --components box.toml --self-play --seed 1")
    assert f"recruits {name}" in shown.text
    assert "\u202e" not in shown.text
    shown = play("penyu", "[/bold]\x1b]0;x\x07", "save no/[/b]\x1b]0;x\x07\x9b", "save \0")
    assert "[/bold]" in shown.text
    assert "Cannot write no/[/b]" in shown.text
    assert not re.search("[\0\x07\x1b\x9b]", shown.text)
    assert "\x1b" not in play("--resume \x1b[2J").error


def test_the_clock_stops_a_timed_game_and_a_late_move_does_not_count(play, monkeypatch):
    now = [0]
    monkeypatch.setattr(sitting.time, "monotonic", lambda: now[0])

    def after(seconds, line):
        return lambda _: now.__setitem__(0, seconds) or line

    shown = play("penyu --option ending=time --save game.json", after(1199, ""), after(1200, "1"))
    assert "20 min left" in shown.prompts[0]
    assert saved().move_count == 1
    assert saved().outcome == tr.Outcome(frozenset({0, 1}), "time_up", stopped=True)
    assert "Time is up." in shown.visible


def test_the_move_cap_is_no_ending(play):
    shown = play("penyu --self-play --max-moves 5 --save game.json")
    assert "The game is not over" in shown.visible
    assert "Game over" not in shown.visible
    assert (saved().move_count, saved().outcome) == (5, None)


@pytest.mark.parametrize(
    ("key", "status"), [(EOFError(), 0), (KeyboardInterrupt(), 130), ("Quit", 0)], ids=repr
)
def test_leaving_is_clean_and_the_command_shown_goes_on_with_the_same_game(key, status, play):
    start = "penyu --seed 4 --seats person,random --option ending=time --minutes 9"
    shown = play(f"{start} --save 'my game'", "1", "1", key)
    assert (shown.status, shown.error) == (status, "")
    command = re.search("To go on: python3 run.py play (.*)", shown.text)[1]
    assert command.endswith("--minutes 9")
    play(command, *"1111")
    play(f"{start} --save unbroken", *"111111")
    assert saved("my game") == saved("unbroken")


@pytest.mark.parametrize("key", [EOFError(), KeyboardInterrupt()], ids=repr)
@pytest.mark.parametrize("before", [[], ["quit"], ["resign"], ["help"]], ids=str)
def test_a_game_with_no_file_is_kept_in_a_new_private_one(before, key, play):
    Path("penyu_quest-1.json").write_text("precious")
    shown = play("penyu", "", *before, key)
    assert Path("penyu_quest-1.json").read_text() == "precious"
    assert (saved("penyu_quest-2.json").move_count, saved("penyu_quest-2.json").to_move) == (1, 0)
    assert sys.platform == "win32" or Path("penyu_quest-2.json").stat().st_mode & 0o077 == 0
    play(re.search("To go on: python3 run.py play (.*)", shown.text)[1], "1")
    assert saved("penyu_quest-2.json").move_count > 1


def test_only_a_game_under_way_is_kept_unasked(play):
    play("penyu")
    play("penyu", "", "resign", "yes")
    assert list(Path().iterdir()) == []
    play("penyu --self-play --max-moves 5")
    assert saved("penyu_quest-1.json").move_count == 5


def test_a_second_ctrl_c_does_not_cut_the_closing_save_short(play, monkeypatch):
    monkeypatch.setattr(saving.os, "fsync", lambda _: signal.raise_signal(signal.SIGINT))
    assert play("penyu", "", KeyboardInterrupt()).status == 130
    assert saved("penyu_quest-1.json").move_count == 1


def test_a_name_that_is_taken_while_saving_is_left_alone(play, monkeypatch):
    monkeypatch.setattr(saving.os, "fsync", lambda _: Path("game.json").write_text("precious"))
    assert play("penyu --save game.json").status == 2
    assert Path("game.json").read_text() == "precious"


def test_a_game_that_cannot_be_saved_says_so_before_the_first_move(play):
    shown = play(f"{HOUSE}:UNSAVABLE", "flip T0")
    assert re.search("cannot be saved.*keeps the name", shown.prompts[0])
    assert (shown.status, shown.error, list(Path().iterdir())) == (0, "", [])
    shown = play(f"{HOUSE}:UNSAVABLE --save game.json")
    assert (shown.status, shown.prompts, "keeps the name" in shown.error) == (2, [], True)


@pytest.mark.parametrize(
    ("language", "keys", "resigned"),
    [
        ("en", ["resign", ""], False),
        ("en", ["resign", "no"], False),
        ("en", ["RESIGN", "Yes"], True),
        ("ms", ["mengalah", "tidak"], False),
        ("ms", ["mengalah", "ya"], True),
        ("ms", ["resign", "y"], True),
    ],
)
def test_resigning_asks_first(language, keys, resigned, play):
    play(f"{resume(penyu_quest)} --language {language}", *keys)
    assert bool(saved().outcome) == resigned


def test_quitting_offers_to_save_under_a_new_name(play):
    for answer in ("", "no", "y"):
        play("penyu", "", "quit", answer)
    assert sorted(map(str, Path().iterdir())) == ["penyu_quest-1.json", "penyu_quest-2.json"]


def test_resuming_asks_who_is_there_and_reads_a_save_from_a_windows_editor(play):
    resume(penyu_quest, 3, ["draw deck"])
    path = Path("game.json")
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    shown = play("--resume game.json", "9", "2")
    assert re.search(r"Seat 0 \(person.* Seat 1 \(person.* Seat 2 \(normal bot", shown.prompts[2])


def test_saving_never_replaces_another_file(play):
    Path("old").write_text("precious")
    assert "already in use" in play("penyu --save old").error
    assert "already in use" in play("penyu", "", "save old", "SAVE New Game").text
    assert Path("old").read_text() == "precious"
    assert saved("New Game").move_count == 1


def test_a_save_that_changed_meanwhile_is_kept_and_so_is_the_game(play, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    shown = play("penyu --save game.json", lambda _: Path("game.json").write_text("newer") and "")
    assert Path("game.json").read_text() == "newer"
    assert saved(re.search(r"Saved in (.*)\.", shown.text)[1]).move_count == 1


def test_a_full_disk_leaves_the_old_save_whole_and_loses_no_game(play, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    start = resume(penyu_quest)
    monkeypatch.setattr(saving.os, "fsync", full)
    monkeypatch.setattr(tempfile, "gettempdir", full)
    shown = play(start, "", "quit", "y", "1")
    assert all("No space left" in shown.prompts[n] for n in (1, 3, 4))
    assert (shown.status, saved().move_count) == (0, 0)
    assert list(Path().iterdir()) == [Path("game.json")]
    assert tr.loads(re.search(r"^\{$.*^\}$", shown.text, re.M | re.S)[0]).move_count == 2
    assert '"seed"' not in play(start, "", "quit", "no").text


def test_a_read_only_save_is_left_alone_and_play_goes_on(play):
    start = resume(penyu_quest)
    Path("game.json").chmod(0o444)
    shown = play(start, "", "save other")
    assert "read-only" in shown.prompts[1]
    assert (saved().move_count, saved("other").move_count) == (0, 1)


def test_a_name_that_only_looks_like_a_home_folder_is_a_plain_name(play):
    play("penyu", "save ~holiday.json", "")
    assert saved("~holiday.json").move_count == 1
    assert play("--resume ~holiday.json --seats person").status == 0


def test_a_bare_name_claims_a_city_and_never_discards_a_card(play):
    hand = ["penang", "motorbike-100", "taxi-300", "army-museum"]
    shown = play(resume(penyu_quest, moves=["draw deck"], hands=[hand]), "army museum", "Penang")
    print(shown.prompts[1])
    assert saved().moves[1:] == (penyu_quest.Claim("penang"),)


def test_text_with_several_meanings_is_asked_about(play):
    start = resume(penyu_quest, moves=["draw deck"], hands=[["taxi-100", "taxi-300"]])
    shown = play(start, "discard taxi", "2")
    assert "1) Taxi 100 2) Taxi 300 Type the number" in shown.prompts[1]
    assert saved().moves[1] == penyu_quest.Discard("taxi-300")


def test_the_list_of_moves_names_the_players(play):
    start = resume(penyu_quest, 3, ["draw deck", "play traffic-jam"], hands=[["traffic-jam"]])
    assert re.search(r"1\).* Bo 2\).* Cy Al \(help", play(f"{start} --names Al,Bo,Cy").prompts[0])


def test_names_reach_the_table_the_result_and_the_command_to_go_on(play):
    start = resume(mythic_quests, gold=[90, 0], seats="person,person") + " --names 'Al B, [b]Cy'"
    assert "'--names=Al B,[b]Cy'" in play(start).text
    mover = saved().to_move
    shown = play(start, "", "resign", "y")
    assert not re.search("[Ss]eat [01]", shown.text)
    assert (saved().losers, saved().outcome.winners) == ({mover}, {1 - mover})
    assert tr.narrate(saved().outcome, names=["Al B", "[b]Cy"]) in shown.visible


@pytest.mark.parametrize("language", ["en", "ms"])
def test_the_rules_in_force_are_shown_in_the_language(language, play):
    shown = play(f"mythic --option target=77 --language {language}", "rules", *[""] * 9)
    options, words = mythic_quests.Options(target=77), translations(language)
    for section in tr.how_to_play(mythic_quests, options, translations=words):
        assert " ".join(section.text.split()) in " ".join(shown.text.split())


def words_in(*texts):
    return set(
        re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}|--\w+", "", " ".join(texts)).casefold())
    )


def proper_names():
    cards, tiles = penyu_quest.STAND_IN, quest_kids.STAND_IN
    people = [*tiles.heroes, *(guy for group in tiles.groups for guy in group.bad_guys)]
    titles = [game.INFO.title for game in tr.GAMES.values()]
    titles.append("Wat Photivihan")
    return [*titles, *(city.name for city in cards.cities), *(p.name.split()[-1] for p in people)]


@each_game
def test_a_whole_game_in_malay_shows_no_english_but_proper_names(game, play, monkeypatch):
    """Every move is typed as its Malay label, and every page is read early and late."""
    monkeypatch.setenv("COLUMNS", "200")  # So that no word is folded.
    malay, name, pages = translations("ms"), game.INFO.name, ["bantuan", "peraturan", "lagi"]
    asides = {3: [*pages, "langkah", "cadangan", "999", "mengalah"], 20: [*pages]}
    turns = []

    def key(visible):
        if not visible.endswith(">"):
            return ""
        if due := asides.get(len(turns)):
            return due.pop()
        if (match := saved()).to_move != 0:  # The bot's moves are not saved unasked.
            return "simpan"
        assert match.move_count not in turns, visible
        turns.append(match.move_count)
        move = bots.play(match, [bots.heuristic(game)] * 2, seed=1, max_moves=1).last_move
        return tr.narrate(move, view=match.view(0), translations=malay)

    options = {"mythic_quests": "--option target=200", "quest_kids": "--pace 0 --forget 0"}
    start = f"{name} --seed 2 --players 2 --language ms --save game.json {options.get(name, '')}"
    shown = play(start, *[key] * 2000)
    assert saved().outcome
    assert not any(asides.values())
    entries = polib.pofile(str(FOLDER / "ms.po"))
    known = words_in(*(e.msgstr or e.msgstr_plural[0] for e in entries), *proper_names())
    # A tile shows only the start of its name.
    known |= (
        {word[:length] for word in known for length in (3, 4, 5)} if game is quest_kids else set()
    )
    assert words_in(shown.text.replace("game.json", "")) - known == set()
    assert not known & {"help", "moves", "save", "quit", "peek", "ally", "dragon", "ace"}


def test_a_hint_names_a_move_and_makes_none(play):
    start = resume(
        quest_kids,
        moves=["flip T0", "flip T1", "end"] * 2 + ["flip T2"],
        layout={"T0": "mason", "T2": "mason"},
    )
    shown = play(start, "hint").prompts[1]
    assert re.search("Hint: Flip T0 .*You have seen the other Mason, at T0.", shown)
    assert saved().move_count == 7


THROWN = """Game: Mythic Quests
Players: Ann, Bo
Options: hand_size=1, first_fate=1, target=30
shuffle: AS 2C
Bo: trump undead
Ann: boast 0  # Modest.
"""


def test_a_record_is_reviewed_and_keeps_its_comments_beside_the_remarks(play):
    Path("game.txt").write_text(THROWN, encoding="utf-8")
    shown = play("--review game.txt")
    assert (shown.status, shown.prompts) == (0, [])
    assert re.search(r"Reviewing .* 1/2", shown.text)
    assert 'Move 2, Ann: Boast 0 wins "Boast 1 win" is better' in shown.visible
    assert Path("game.txt").read_text(encoding="utf-8") == THROWN
    assert "No move clearly" in play("--review game.txt --seats normal,person").text

    for _ in range(2):
        play("--review game.txt --record game.txt")
        own, remark = tr.Record.parse(Path("game.txt").read_bytes(), seed=1).notes[2].split("\n")
        assert own == "Modest."
        assert remark in shown.visible


@pytest.mark.parametrize(("answer", "remarks"), [("y", 1), ("", 0), (EOFError(), 0)])
def test_a_review_is_offered_when_the_game_ends(answer, remarks, play):
    Path("game.txt").write_text(THROWN, encoding="utf-8")
    files = "--resume game.txt --seats person --record new.txt --save game.json"
    shown = play(files, "resign", "y", answer)
    assert (shown.status, shown.text.count("is better")) == (0, remarks)
    assert Path("new.txt").read_text(encoding="utf-8").count("is better") == remarks
    assert "Move 2, Seat 0" in " ".join(play("--review game.json").text.split()).title()


def test_ctrl_c_in_a_review_keeps_the_remarks_so_far(play, monkeypatch):
    def interrupted(match, since, **more):
        if since == 2:
            raise KeyboardInterrupt
        return review(match, since=since, **more)

    review = bots.review
    monkeypatch.setattr(bots, "review", interrupted)
    Path("game.txt").write_text(THROWN + "Bo: boast 0\n", encoding="utf-8")
    assert play("--review game.txt --record new.txt").status == 130
    assert "is better" in Path("new.txt").read_text(encoding="utf-8")


def test_a_game_from_outside_is_played_and_resumed(play):
    shown = play("examples.low_tide --seed 1 --option hand_size=2 --save game.json")
    hand = tr.loads(Path("game.json").read_bytes(), game=low_tide).view(0).hand
    assert f"Your hand {hand[0]}, {hand[1]}" in shown.prompts[0]
    assert "name it before --resume" in play("--resume game.json").error
    command = re.search("To go on: python3 run.py play (.*)", shown.text)[1]
    assert "Game over" in play(command, str(hand[1]), "").visible


def test_one_line_makes_several_moves_and_all_are_told(play):
    hand = "penang motorbike-100 taxi-100 taxi-200"
    line = "draw deck and claim penang with the motorbike, pay taxi 200 and taxi 100"
    shown = play(resume(penyu_quest, hands=[hand]), line)
    assert saved().view(0).face_up[0] == ("penang",)
    assert "sets out for Penang" in shown.text


def test_a_phase_is_explained_once_and_again_on_request(play):
    options = "--option hand_size=1 --option first_fate=1 --seed 1"
    shown = play(f"mythic --players 2 {options}", "0", "", "1", "help", "")
    first, *_, again, helped, _ = shown.prompts
    assert again.count("Boast a number") == 2
    assert [each.count("exactly") for each in (first, again, helped)] == [1, 1, 2]


def test_a_record_is_written_and_resumed_under_a_fresh_seed(play, monkeypatch):
    play("examples.low_tide --names Ann,Bo --seed 1 --record first.txt", "1")
    text = Path("first.txt").read_text(encoding="utf-8") + "# Mine.\n"
    Path("first.txt").write_text(text, encoding="utf-8")
    first = tr.Record.parse(text, seed=0, game=low_tide)
    assert (first.names, first.match.to_move) == (("Ann", "Bo"), 0)

    lay = str(first.match.legal_moves[0])
    files = "--resume first.txt --record second.txt --save game.json"
    assert "Ann (you)" in play(f"examples.low_tide {files} --seats person", lay).text
    second = tr.Record.parse(Path("second.txt").read_bytes(), seed=0, game=low_tide)
    assert (second.names, second.notes) == (first.names, first.notes)
    assert second.match.moves[: first.match.move_count] == first.match.moves != second.match.moves
    assert tr.loads(Path("game.json").read_bytes(), game=low_tide).seed == 7
    assert Path("first.txt").read_text(encoding="utf-8") == text


def test_a_faulty_record_names_its_line(play):
    Path("game.txt").write_text("Game: Penyu Quest\nPlayers: Ann, Bo\nBo: draw deck")
    assert "line 3" in play("--resume game.txt").error


def test_options_are_listed_with_their_bounds_for_these_players(play):
    shown = play("mythic --list-options --players 5").visible
    assert re.search(r"hand_size=none .*? 1\.\.11 ", shown)
    assert "cannot_win: " in shown
    assert re.search(
        "target_points=15 .* Only with ending=points.", play("penyu --list-options").visible
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "no game 'chess'"),
        ("penyu --players 6", "players"),
        ("penyu --seed -1", "seed"),
        ("penyu --seats person,wizard", "each seat must be"),
        ("penyu --players 2 --seats person,person,person", "names 3 seats"),
        ("penyu --option ending", "NAME=VALUE"),
        ("penyu --option Ending=poinst", 'did you mean "points"'),
        ("penyu --option target_points=9", "goes only with ending="),
        ("penyu --minutes 5", "ending=time"),
        ("penyu --forget 0.5", "no memory"),
        ("quest --forget nan", "from 0 to 1"),
        ("quest --bots strong --forget 0.5", "for normal bots"),
        ("quest --option groups=bears,trolls", "must name 3"),
        ("quest --components none.toml", "Cannot read none.toml"),
        ("quest --save .", "already in use"),
        ("quest --save no/game.json", "Cannot write"),
        ("--resume .", "Cannot read"),
        ("--review cut.json", "cut short"),
        ("--review game.json --save new.json", "use --record"),
        ("--review game.json --record game.json", "already in use"),
        ("--resume cut.json", "cut short"),
        ("--resume game.json --seed 0", "the file has settled"),
        ("quest --resume game.json", "a game of Penyu Quest"),
    ],
)
def test_a_bad_argument_or_file_gets_one_message(arguments, message, play):
    resume(penyu_quest)
    Path("cut.json").write_bytes(Path("game.json").read_bytes()[:99])
    shown = play(arguments)
    assert (shown.status, shown.text) == (2, "")
    assert message in shown.error
