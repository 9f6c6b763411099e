import pytest
from playwright.sync_api import expect

from tests.app.web.page.tapping import choose_photo, expect_screen, tap
from tests.app.web.serving import serving
from tilesight._sets import find_set, set_names

ROW = {"left": 100, "top": 300, "width": 9 * 90, "height": 120}


@pytest.fixture(scope="module")
def dots(browser, tmp_path_factory):
    """A picture of 1 to 9 dots in a row, drawn with the page's own faces."""
    path = tmp_path_factory.mktemp("lesson") / "dots.png"
    with serving() as address:
        page = browser.new_page(viewport={"width": 1000, "height": 720})
        face = "width: 86px; height: 116px; margin: 2px; border-radius: 8px; background: #f4f0e2; float: left"
        faces = "".join(f'<img src="tiles/{rank}p.svg" style="{face}">' for rank in range(1, 10))
        html = f'<body style="margin: {ROW["top"]}px 0 0 {ROW["left"]}px; background: #1c5a40">{faces}'
        page.route("**/row.html", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(f"{address}static/row.html")
        page.screenshot(path=path)
        page.close()
    return path


def start_lesson(page, leaving_out):
    page.get_by_role("link", name="Teach a new set").click()
    page.get_by_label("A name for this set").fill("奶奶的牌")
    for row in leaving_out:
        tap(page, row)
    tap(page, "Next")


def test_a_set_is_taught_used_and_forgotten(phone, server, dots):
    page = phone(f"{server}#/more/sets", remembered={"rules": "sichuan"})
    start_lesson(page, leaving_out=["Characters", "Bamboo", "Winds and dragons"])
    expect(page.locator(".lesson .tile")).to_have_count(9)
    choose_photo(page, dots)
    expect_screen(page, "3. Learnt")
    expect(page.locator(".card").get_by_role("img", name="1 bamboo")).to_be_visible()

    tap(page, "Score a hand")
    choose_photo(page, dots)
    expect_screen(page, "Check the tiles")
    expect(page.get_by_role("button", name="Tiles on the table")).to_contain_text("奶奶的牌")
    expect(page.locator(".tray .tile")).to_have_count(9)

    page.goto(f"{server}#/more/sets/奶奶的牌")
    tap(page, "Forget this set")
    tap(page, "Forget this set")
    expect_screen(page, "Teach your tiles")
    assert set_names() == []


def test_a_slip_stores_nothing_unless_the_owner_insists(phone, server, dots):
    page = phone(f"{server}#/more/sets")
    start_lesson(page, leaving_out=["Dots", "Bamboo", "Winds and dragons"])
    choose_photo(page, dots)
    expect(page.get_by_text("check the order")).to_be_visible()
    assert set_names() == []
    tap(page, "The order is right")
    expect_screen(page, "3. Learnt")
    assert set_names() == ["奶奶的牌"]


def test_a_row_that_is_not_counted_right_is_marked_by_its_corners(phone, server, dots):
    page = phone(f"{server}#/more/sets")
    start_lesson(page, leaving_out=["Characters", "Winds and dragons"])
    choose_photo(page, dots)
    tap(page, "Mark the corners")
    expect_screen(page, "Mark row 1 of 2")
    picture = page.locator(".marking image").bounding_box()
    scale = picture["width"] / 1000
    for handle, (across, down) in zip(page.locator(".handle").all(), [(0, 0), (1, 0), (1, 1), (0, 1)], strict=True):
        start = handle.bounding_box()
        page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
        page.mouse.down()
        x, y = ROW["left"] + across * ROW["width"], ROW["top"] + down * ROW["height"]
        page.mouse.move(picture["x"] + x * scale, picture["y"] + y * scale)
        page.mouse.up()
    tap(page, "Learn this row")
    expect_screen(page, "Mark row 2 of 2")
    assert find_set("奶奶的牌").names == tuple(f"{rank}p" for rank in range(1, 10))


def test_a_bad_name_or_an_old_sets_is_questioned_before_any_photo(phone, server, home):
    (home / "sets").mkdir(parents=True)
    (home / "sets" / "grandma's.npz").touch()
    page = phone(f"{server}#/more/teach")
    name = page.get_by_label("A name for this set")
    name.fill("old/new")
    tap(page, "Next")
    expect(page.get_by_text("cannot name a set")).to_be_visible()
    name.fill("Grandma’s")
    tap(page, "Next")
    tap(page, "Choose another name")
    expect_screen(page, "1. What to teach")
    tap(page, "Next")
    tap(page, "These are the same tiles")
    expect_screen(page, "2. Lay them out")
