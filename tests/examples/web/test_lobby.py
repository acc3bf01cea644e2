"""The lobby, in real Chromium, and the way from it to another device."""

import re

import pytest
import segno
from playwright.sync_api import expect

import tabletop_rules as tr
from examples import low_tide
from examples.languages import translations
from examples.web.words import WORDS
from tests.examples.house_games import CHAINED, HOUSE_KIDS
from tests.examples.web.pages import HOME_NAME, PHONE


def seat_two_people(page, game):
    page.get_by_text(game).last.click()
    page.get_by_label("Person or bot 2").select_option("")
    page.get_by_label("Remove 3").click()


def test_the_lobby_sets_a_table_on_a_phone_and_names_stay_text(live, visit):
    name, lobby = "<img src=x> $& seat 1", visit(size=(360, 740))
    page = lobby.page
    page.get_by_text("Penyu Quest").click()
    page.get_by_label("Name 1").fill(name)
    page.get_by_label("Remove 3").click()
    page.locator("[data-field=ending] select").select_option(index=2)
    page.locator("[data-field=target_points] input").fill("9")
    page.get_by_role("button", name="Rules").click()
    options = tr.GAMES["penyu_quest"].Options(ending="points", target_points=9)
    rules = tr.how_to_play(tr.GAMES["penyu_quest"], options)
    expect(page.locator("dialog p")).to_have_text([section.text for section in rules])
    page.keyboard.press("Escape")
    assert not lobby.scrolls_sideways()
    page.click("#set")
    lobby.wait_for_turn()
    assert live.hall.tables[0].match.options == options
    lobby.click("draw deck")
    expect(page.locator("#log li")).to_contain_text([f"{name} draws"])
    expect(page.locator(".player .name")).to_have_text([name, "Bot 2"])
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("footer")).to_contain_text("stand-ins")


def test_a_wrong_value_is_explained_beside_its_field(live, visit):
    page = visit().page

    def fault(field):
        page.click("#set")
        return expect(page.locator(f"[data-field='{field}'] .fault"))

    for typed, why in [("0", "Enter 1 or more."), ("1.5", "whole number"), ("", "whole number")]:
        page.locator("[data-field=target] input").fill(typed)
        fault("target").to_contain_text(why)
    page.get_by_text("Penyu Quest").click()
    page.locator("[data-field=ending] select").select_option(index=3)
    page.locator("[data-field=target_cities] input").fill("999")
    fault("target_cities").to_contain_text("at most")  # Only the game knows this bound.
    page.locator("[data-field=target_cities] input").fill("2")
    for number in (1, 2):
        page.get_by_label(f"Name {number}").fill("Ann")
    fault("players[1].name").to_contain_text("different name")
    assert live.hall.tables == []


def test_the_lobby_leads_back_to_the_seat_played_and_warns_of_one_open_elsewhere(live, device):
    here = device().open(str(live.client.base_url))
    page = here.page
    seat_two_people(page, "Mythic Quests")
    page.click("#set")
    links = page.locator(".links li a")
    expect(links).to_have_count(3)
    own, friends = (f"{live.client.base_url}/{links.nth(n).get_attribute('href')}" for n in (0, 1))
    device().open(friends)
    here.open(own)
    page.get_by_label("Tables").click()
    expect(page.locator(".running .big")).to_have_text("Play as Player 1")
    assert here.has_focus()
    page.get_by_text("Play on other devices").click()
    page.get_by_text("Play on this screen").click()
    expect(page.locator("#elsewhere")).to_contain_text("Open on another device: Player 2.")
    page.get_by_text("Tables").click()
    expect(page.locator(".running .big")).to_have_text("Play as Player 1")
    page.goto(friends)
    page.click("#anyway")
    expect(page).to_have_title("Player 2 · Mythic Quests")


def test_names_and_the_player_of_an_option_are_kept_and_a_clock_needs_minutes(live, visit):
    page, names = visit().page, ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
    for _ in range(3):
        page.click("#add")
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Name {number}").fill(name)
    page.get_by_text("Penyu Quest").click()  # It has only five seats.
    page.reload()
    expect(page.get_by_label("Name 6")).to_have_value("Flo")
    page.get_by_text("Penyu Quest").click()
    page.get_by_text("More options").click()
    starter = page.locator("[data-field=first_player] select")
    starter.select_option(label="Cy")
    page.get_by_label("Remove 1").click()
    expect(starter.locator("option")).to_have_text(names[1:5])
    expect(starter.locator(":checked")).to_have_text("Cy")
    page.locator("[data-field=ending] select").select_option(label="When time is up")
    page.locator("[data-field=minutes] input").fill("")
    page.click("#set")
    expect(page.locator("[data-field=minutes] .fault")).to_contain_text("needs its minutes")
    assert live.hall.tables == []


def paste(page):
    page.get_by_label("Name 1").evaluate("box => { box.value = ''; box.maxLength = 999 }")
    page.get_by_label("Name 1").press("ControlOrMeta+v")
    return page.get_by_label("Name 1").input_value()


def test_a_second_device_joins_by_the_link_in_a_qr_code(at_home, device):
    here = device().open(str(at_home.client.base_url))
    seat_two_people(here.page, "Penyu Quest")
    here.page.click("#set")
    here.page.get_by_text("QR code").nth(1).click()
    link = here.page.locator(".address").inner_text()
    assert link.startswith(f"http://{HOME_NAME}:{at_home.client.base_url.port}/")
    drawn = segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
    expect(here.page.locator("img.code")).to_have_attribute("src", drawn)
    here.page.keyboard.press("Escape")
    here.open(f"{at_home.client.base_url}/{here.page.get_attribute('.links a', 'href')}")
    there = device(size=PHONE).open(link)
    assert not there.page.evaluate("isSecureContext")
    here.wait_for_turn()
    here.play("draw deck")
    match = at_home.hall.tables[0].match
    here.play(f"discard {match.view(0).hand[0]}")
    there.wait_for_turn()
    there.play("draw discard")
    expect(here.page.locator("#log li").first).to_contain_text("Player 2 takes")
    there.page.get_by_label("Tables").click()
    expect(there.page.locator(".running")).to_have_count(1)


@pytest.mark.parametrize("secure", [pytest.param(True, marks=pytest.mark.deep), False])
def test_links_are_copied_and_only_the_last_says_so(at_home, device, secure):
    address = at_home.client.base_url
    page = device().open(str(address if secure else address.copy_with(host=HOME_NAME))).page
    assert page.evaluate("isSecureContext") == secure
    seat_two_people(page, "Mythic Quests")
    page.click("#set")
    for seat, labels in enumerate([["✓ Copied", "Copy link"], ["Copy link", "✓ Copied"]]):
        page.locator(".copy").nth(seat).click()
        expect(page.locator(".copy")).to_have_text([*labels, "Copy link"])
        key = re.fullmatch(rf"http://{HOME_NAME}:\d+/\?lang=en#(\w+)", paste(page))[1]
        assert at_home.hall.find(key).seats == (seat,)


def test_the_page_follows_the_language(live, device):
    def malay(thing, **more):
        return tr.narrate(thing, translations=translations("ms"), **more)

    tab = device(live.open("penyu_quest"))
    tab.open(str(live.client.base_url.join(f"/?lang=ms#{tab.sitting.keys[0]}")))
    view = tab.sitting.match.view(0)
    tab.expect_prompt(malay(view))
    expect(tab.page.locator("#rules")).to_contain_text(malay(WORDS["rules"]))
    assert malay(WORDS["rules"]) != "Rules"
    tab.page.locator(".language select").select_option("en")
    tab.expect_prompt(tr.narrate(view))
    tab.page.reload()
    expect(tab.page.locator("#rules")).to_contain_text("Rules")


def test_a_game_of_ones_own_gets_a_form_and_a_plain_table(live, visit):
    live.hall.games = {"low_tide": low_tide}
    tab = visit()
    tab.page.locator("[data-field=hand_size] input").fill("2")
    tab.page.get_by_label("Bots move").select_option(label="At once")
    tab.page.click("#set")
    tab.wait_for_turn()
    [table] = live.hall.tables
    titles = ["Your hand", "This wave", "Taken", "Scores"]
    expect(tab.page.locator(".areas h2")).to_have_text(titles)
    expect(tab.page.locator(".areas section").last).to_contain_text("Bot 3: 0")
    expect(tab.page.locator(".areas button")).to_have_text([*map(str, table.match.view(0).hand)])
    while not table.match.outcome:
        assert tab.marked() == set(map(str, table.match.legal_moves))
        revision = table.revision
        tab.click(min(tab.marked()))
        tab.wait_for_turn(after=revision)
    assert table.match.move_count == 6
    expect(tab.page.locator(".prompt")).to_have_text(
        tr.narrate(table.match.outcome, names=table.names)
    )


def test_an_option_is_hidden_and_not_sent_once_a_chain_leaves_it_without_effect(live, visit):
    live.hall.games = {"chained": CHAINED}
    tab = visit()
    tab.page.locator("[data-field=stormy] input").check()
    tab.page.locator("[data-field=thunder] input").check()
    tab.page.get_by_text("More options").click()
    tab.page.locator("[data-field=claps] input").fill("5")
    tab.page.locator("[data-field=stormy] input").uncheck()
    expect(tab.page.locator("[data-field=thunder], [data-field=claps]")).to_have_count(0)
    tab.page.click("#set")
    tab.wait_for_turn()
    assert live.hall.tables[0].match.options == CHAINED.Options()


@pytest.mark.deep
def test_the_groups_of_bad_guys_are_offered_in_the_language(live, device):
    page = device().open(str(live.client.base_url.join("/?lang=ms"))).page
    page.locator(".game").get_by_text("Quest Kids").click()
    names = ["Beruang", "Naga", "Lanun", "Ular", "Raksasa"]
    expect(page.locator("[data-field=groups] .ticks label")).to_have_text(names)


@pytest.mark.deep
def test_the_story_of_a_variant_keeps_no_flip(live, visit):
    live.hall.games = {"house_kids": HOUSE_KIDS}
    sitting = live.open("house_kids")
    tab = visit(sitting)
    tab.play(*sitting.miss(), "end")
    [ended] = sitting.match.events(0, since=2)
    expect(tab.page.locator("#log li")).to_have_text([tr.narrate(ended, names=["Ann", "Bob"])])


def test_a_plain_tables_item_with_two_moves_asks_which(live, visit):
    live.hall.games = {"house_kids": HOUSE_KIDS}
    sitting = live.open("house_kids")
    sitting.arrange(allies=[["owl"], []], gifts=[[], ["owl"]])
    place = next(at for at in sitting.match.view(0).face_down if at.startswith("T"))
    tab = visit(sitting)
    tab.page.get_by_role("button", name=place, exact=True).click()
    expect(tab.page.locator("#status [data-move]")).to_have_count(2)
    tab.play(f"use peek {place}", *sitting.miss(), "end")
    assert sitting.match.to_move == 1


def test_a_late_answer_from_the_host_does_not_interrupt_typing(live, visit):
    page, held = visit().page, []
    page.get_by_text("Mythic Quests").click()
    target = page.locator("[data-field=target] input")
    expect(target).to_have_value("500")
    page.route("**/fields*", lambda route: held.append(route))
    with page.expect_request("**/fields*"):
        page.get_by_label("Remove 3").click()
    target.fill("")
    page.keyboard.type("1")
    seats = page.locator("[data-field=first_fate] select")
    seats.evaluate("menu => menu.dataset.old = true")
    held[0].continue_()
    expect(seats).not_to_have_attribute("data-old", "true")
    page.keyboard.type("20")
    expect(target).to_have_value("120")
