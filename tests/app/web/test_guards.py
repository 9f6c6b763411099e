import asyncio
import os
import sys

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.app.web.serving import serving
from tilesight.app.web.guards import FRAME_LIMIT, MEGABYTE, OTHER_LIMIT, PHOTO_LIMIT
from tilesight.app.web.secret import Secret
from tilesight.app.web.server import create_app
from tilesight.app.web.site import Site

SCORE = {"rules": "sichuan", "hand": "123m456m789m23p55p+4p"}


@pytest.fixture
def site(home):
    return Site("192.168.1.20", Secret(home / "secret"))


@pytest.fixture
def guest(site):
    with TestClient(create_app(site), base_url="http://192.168.1.20:8140") as client:
        yield client


@pytest.mark.parametrize("host", ["localhost:8140", "127.0.0.1", "[::1]:8140"])
def test_loopback_needs_no_secret(client, host):
    assert client.get("/api/tiles", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["shop.example", "localhost.example", "127.0.0.1.example", "192.168.1.20", "[", ""])
def test_loopback_answers_to_no_other_name(client, host):
    assert client.get("/api/tiles", headers={"Host": host}).json()["error_id"] == "unknown_host"


@pytest.mark.parametrize(("host", "status"), [("laptop.local", 200), ("laptop", 200), ("shop.example", 403)])
def test_the_home_network_answers_only_to_home_names(guest, site, host, status):
    assert guest.get(f"/api/tiles?key={site.secret.value}", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://shop.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_drive_it(client, headers):
    assert client.post("/api/score", json=SCORE, headers=headers).json()["error_id"] == "foreign_origin"


def test_its_own_page_and_a_link_to_it_are_let_through(client):
    assert client.post("/api/score", json=SCORE, headers={"Origin": "http://127.0.0.1"}).json()["win"]
    page = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/openapi.json", "/api/invitation", "/nothing"])
@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=钥匙"])
def test_every_request_needs_the_secret(guest, path, query):
    refused = guest.get(path + query)
    assert refused.status_code == 401
    assert "scan the QR code" in refused.text


def test_the_link_trades_the_secret_for_a_cookie(guest, site):
    welcome = guest.get(f"/?key={site.secret.value}", headers={"Accept": "text/html"}, follow_redirects=False)
    assert welcome.headers["location"] == "/"
    assert "httponly" in welcome.headers["set-cookie"].lower()
    assert guest.get("/api/invitation").json()["link"] == f"http://192.168.1.20:8140/?key={site.secret.value}"


def test_renewing_locks_out_all_but_the_asker(guest, site, home):
    old = {"Authorization": f"Bearer {site.secret.value}"}
    renewed = guest.post("/api/invitation/renew", headers=old).json()
    assert renewed["link"].endswith(Secret(home / "secret").value)
    assert guest.get("/api/tiles").status_code == 200
    guest.cookies.clear()
    assert guest.get("/api/tiles", headers=old).status_code == 401


@pytest.mark.parametrize("damaged", [b"", b"short", b"\xff" * 40])
def test_a_damaged_secret_is_replaced_by_a_private_one(tmp_path, damaged):
    path = tmp_path / "secret"
    path.write_bytes(damaged)
    assert len(Secret(path).value) >= 22
    assert sys.platform == "win32" or os.stat(path).st_mode & 0o077 == 0


def test_a_body_that_declares_itself_too_large_is_refused(client):
    refused = client.post("/api/photos", content=b"x", headers={"Content-Length": str(PHOTO_LIMIT + 1)})
    assert refused.status_code == 413
    assert "80 MB" in refused.json()["error"]


@pytest.mark.parametrize(("path", "limit"), [("/api/frames/a", FRAME_LIMIT), ("/api/score", OTHER_LIMIT)])
def test_the_limit_is_enforced_while_reading(client, path, limit):
    sent = 0

    async def endless():
        nonlocal sent
        while sent < 3 * limit:
            sent += MEGABYTE
            yield bytes(MEGABYTE)

    async def upload():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(client.app), base_url="http://127.0.0.1") as sender:
            return await sender.post(path, content=endless(), headers={"Content-Type": "application/json"})

    assert asyncio.run(upload()).status_code == 413
    assert sent == limit + MEGABYTE


def test_a_body_at_the_limit_is_read():
    with serving() as address:
        answer = httpx.post(f"{address}api/frames/a", content=bytes(FRAME_LIMIT), trust_env=False, timeout=30)
    assert answer.status_code != 413
