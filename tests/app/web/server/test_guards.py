import os
import sys

import pytest

from tests.app.web.serving import connect, serving
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site

SCORE = {"rules": "sichuan", "hand": "123m456m789m23p55p+4p"}


@pytest.fixture(scope="module")
def secret_file(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "secret"


@pytest.fixture(scope="module")
def site(secret_file):
    return Site("192.168.1.20", Secret(secret_file))


@pytest.fixture(scope="module")
def _guest(site):
    with serving(site) as address, connect(address, headers={"Host": "192.168.1.20"}) as client:
        yield client


@pytest.fixture
def guest(_guest):
    _guest.cookies.clear()
    return _guest


@pytest.mark.parametrize("host", ["localhost:8140", "127.0.0.1", "[::1]:8140"])
def test_loopback_needs_no_secret(client, host):
    assert client.get("/api/sets", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["shop.example", "localhost.example", "127.0.0.1.example", "192.168.1.20", "[", ""])
def test_loopback_answers_to_no_other_name(client, host):
    assert client.get("/api/sets", headers={"Host": host}).json()["error_id"] == "unknown_host"


@pytest.mark.parametrize(("host", "status"), [("laptop.local", 200), ("laptop", 200), ("shop.example", 403)])
def test_the_home_network_answers_only_to_home_names(guest, site, host, status):
    assert guest.get(f"/api/sets?key={site.secret.value}", headers={"Host": host}).status_code == status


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


def test_its_own_page_and_a_link_to_it_are_let_through(client, server):
    assert client.post("/api/score", json=SCORE, headers={"Origin": server.rstrip("/")}).json()["win"]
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
    link = f"http://192.168.1.20:{guest.base_url.port}/?key={site.secret.value}"
    assert guest.get("/api/invitation").json()["link"] == link


def test_renewing_locks_out_all_but_the_asker(guest, site, secret_file):
    old = {"Authorization": f"Bearer {site.secret.value}"}
    renewed = guest.post("/api/invitation/renew", headers=old).json()
    assert renewed["link"].endswith(Secret(secret_file).value)
    assert guest.get("/api/sets").status_code == 200
    guest.cookies.clear()
    assert guest.get("/api/sets", headers=old).status_code == 401


@pytest.mark.parametrize("damaged", [b"", b"short", b"\xff" * 40])
def test_a_damaged_secret_is_replaced_by_a_private_one(tmp_path, damaged):
    path = tmp_path / "secret"
    path.write_bytes(damaged)
    assert len(Secret(path).value) >= 22
    assert sys.platform == "win32" or os.stat(path).st_mode & 0o077 == 0
