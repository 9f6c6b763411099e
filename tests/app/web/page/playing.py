"""Playing a kept game on the page."""

from playwright.sync_api import expect

from tests.app.web.page.tapping import tap, type_hand
from tilesight.app.services.games.recording import Action, act
from tilesight.app.storage.games import GameStore

PLAYERS = ("Ann", "Bo", "Cy", "Di")


def elsewhere(**entry):
    """Record in the game called Friday, as another phone would."""
    act(GameStore(), "Friday", Action(entry=entry))


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def start_game(page, rules, players=PLAYERS, before_starting=lambda: None):
    follow(page, "New game")
    tap(page, rules)
    if len(players) != len(PLAYERS):
        tap(page, str(len(players)), under="How many play?")
    for number, name in enumerate(players, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    before_starting()
    tap(page, "Start the game")
    expect(page.get_by_role("link", name="Score a win")).to_be_visible()


def expect_totals(page, *totals):
    expect(page.locator(".seat .score")).to_have_text([str(total).replace("-", "−") for total in totals])


def enter_win(page, hand, winner, source):
    """Everything but the last tap."""
    follow(page, "Score a win")
    type_hand(page, hand)
    tap(page, winner, under="Who won?")
    tap(page, source, under="From whom?")


def answer(page, *answers):
    for each in answers:
        question = page.locator(".asked").element_handle()
        page.locator(".asked").get_by_role("button", name=each).first.click()
        question.wait_for_element_state("hidden")


def record(page, button="Record"):
    page.locator(".action-bar").get_by_role("button", name=button).click()
    expect(page.locator(".action-bar")).to_have_count(0)


def draft_cy_s_kong(page):
    follow(page, "Whole hand")
    tap(page, "Kong", under="Add")
    answer(page, "Cy", "added")
    tap(page, "Add to the hand")
    expect(page.locator(".drafted")).to_have_count(1)
