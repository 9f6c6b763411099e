import asyncio
import ipaddress
import json
import signal
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from urllib.parse import urlsplit

import httpx
import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from tests.app.cli.running import run
from tests.app.web.serving import connect, serving, wait_until
from tilesight.app.web.certificate import ensure_certificate
from tilesight.app.web.running import Server, listen
from tilesight.app.web.second_start import noted, running_link
from tilesight.app.web.secret import Secret
from tilesight.app.web.site import Site


@pytest.fixture
def serve(monkeypatch):
    """Runs the command as far as listening, on loopback whatever it asked for. `.hosts` are those that it asked for."""

    def listen_here(host, port):
        start.hosts.append(host)
        return listen("127.0.0.1", 0)

    def start(*flags):
        return run("serve", *flags)

    start.hosts = []
    monkeypatch.setattr("tilesight.app.web.running.listen", listen_here)
    monkeypatch.setattr("tilesight.app.web.running.Server.run", lambda self, sockets: sockets[0].close())
    monkeypatch.setattr("tilesight.app.cli.serve.home_address", lambda: "192.168.1.20")
    return start


def test_it_listens_on_loopback_and_points_to_lan(serve):
    assert "tilesight serve --lan" in serve().out
    assert serve.hosts == ["127.0.0.1"]


def test_lan_shows_a_qr_code_whose_secret_lasts_until_renewed(serve):
    shown = serve("--lan").out
    assert "▀" in shown
    assert "http://192.168.1.20:" in shown
    first, again, renewed = (
        serve("--lan", "--json", *flags).objects[0]["link"].partition("?key=")[2]
        for flags in ([], [], ["--new-secret"])
    )
    assert first in shown
    assert first == again != renewed
    assert set(serve.hosts) == {"0.0.0.0"}


def test_any_host_beyond_loopback_needs_the_secret(serve):
    assert "?key=" in serve("--host", "192.168.1.20").out
    assert "?key=" not in serve("--host", "localhost").out


def test_a_taken_port_gets_a_sentence():
    with listen("127.0.0.1", 0) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))
    assert result.code == 1
    assert "choose another with --port" in result.err


def test_a_renewed_code_is_printed_in_place_of_the_stale_one(serve, monkeypatch, home):
    def renew(server, sockets):
        app = server.config.app
        phone = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost:8140")
        asyncio.run(phone.post(f"/api/invitation/renew?key={app.state.site.secret.value}"))

    monkeypatch.setattr(Server, "run", renew)
    before, after = serve("--host", "192.168.1.20").out.split("no longer works")
    assert Secret(home / "server/secret").value not in before
    assert "▀" in after and Secret(home / "server/secret").value in after


def test_with_no_network_it_says_so_and_prints_no_useless_code(serve, monkeypatch):
    monkeypatch.setattr("tilesight.app.cli.serve.home_address", lambda: None)
    ran = serve("--lan")
    assert (ran.code, "on no network" in ran.err, "▀" in ran.out) == (0, True, False)


def test_for_a_launcher_a_port_that_another_program_has_is_passed_over(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(Server, "run", lambda self, sockets: None)
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        ran = run("serve", "--open", "--json", "--port", port)
    address = ran.objects[0]["address"]
    assert (ran.code, urlsplit(address).port != port, f"Another program has port {port}" in ran.err) == (0, True, True)
    wait_until(lambda: opened == [f"{address}#/more/invite"])


@pytest.mark.parametrize("https", [False, True])
def test_a_second_start_finds_the_running_server_and_not_a_killed_one(home, https):
    folder = home / "server"
    site = Site("127.0.0.1", Secret(folder / "secret"))
    certificate = ensure_certificate(folder / "https.pem", ["127.0.0.1"]) if https else None
    with ExitStack() as never_tidied:
        with serving(site, certificate=certificate) as address:
            never_tidied.enter_context(noted(folder, address))
            assert running_link(folder) == site.invitation(address)
            again = run("serve", "--port", urlsplit(address).port)
            assert (again.code, f"already running, at {site.invitation(address)}" in again.err) == (1, True)
        assert running_link(folder) is None


def test_it_runs_on_the_selector_loop_whatever_the_system(monkeypatch):
    loops = []

    async def note_loop(sockets):
        loops.append(asyncio.get_running_loop())

    server = Server(Site())
    server.serve = note_loop
    monkeypatch.setattr("sys.platform", "win32")
    server.run()
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_answers_are_sent_without_delay():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_certificate_is_one_that_apple_accepts_and_is_kept(tmp_path):
    path = tmp_path / "https.pem"
    made = ensure_certificate(path, ["192.168.1.20", "localhost"]).read_bytes()
    certificate = x509.load_pem_x509_certificate(made)
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert names.get_values_for_type(x509.IPAddress) == [ipaddress.ip_address("192.168.1.20")]
    assert (
        ExtendedKeyUsageOID.SERVER_AUTH in certificate.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    )
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=825)
    assert ensure_certificate(path, ["192.168.1.20"]).read_bytes() == made
    assert ensure_certificate(path, ["192.168.1.21"]).read_bytes() != made


def test_https_serves_with_a_damaged_certificate_replaced(tmp_path):
    path = tmp_path / "https.pem"
    path.write_text("damaged")
    with serving(certificate=ensure_certificate(path, ["127.0.0.1"])) as address:
        assert httpx.get(address, verify=ssl.create_default_context(cafile=path), trust_env=False).status_code == 200


def test_it_stops_cleanly_though_phones_are_idle_or_asleep_in_mid_upload(tmp_path, server_faults):
    certificate = ensure_certificate(tmp_path / "https.pem", ["127.0.0.1"])
    trusting = ssl.create_default_context(cafile=certificate)
    with ExitStack() as phones:
        with serving(certificate=certificate) as address:
            for last_words in (b"", b"POST /api/photos HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"):
                plain = socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=10)
                phone = phones.enter_context(trusting.wrap_socket(plain, server_hostname="127.0.0.1"))
                phone.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                assert b"200 OK" in phone.recv(4096)
                phone.sendall(last_words)
        assert server_faults == []


@contextmanager
def command(*flags):
    """The real command in a process of its own, and its address."""
    words = [sys.executable, "-m", "tilesight.app.cli", "serve", "--port", "0", "--json", *flags]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, json.loads(process.stdout.readline())["address"]
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_it_quietly_with_a_stream_open(tmp_path):
    with command("--video", tmp_path / "no.mp4") as (process, address), connect(address) as client:
        with client.stream("GET", "/api/table-camera/events") as events:
            lines = events.iter_lines()
            assert next(line for line in lines if '"ended": true' in line)
            process.send_signal(signal.SIGINT)
            list(lines)
        assert process.wait(30) == 0
        (about_the_video,) = process.stderr.read().splitlines()
        assert "no such" in about_the_video


def test_killed_in_mid_game_it_loses_nothing_that_it_confirmed_and_repeats_nothing(client):
    client.post("/api/games", json={"name": "t", "rules": "mhing", "players": ["Ann", "Bo"]})
    confirmed = []

    def record(through):
        draw = {"kind": "draw"}
        action = {"entry": draw, "request": f"r{len(confirmed)}", "expect": len(confirmed)}
        confirmed.append(through.post("/api/games/t/actions", json=action).raise_for_status())

    def play(address):
        with connect(address) as doomed, suppress(httpx.TransportError):
            while True:
                record(doomed)

    with ThreadPoolExecutor() as pool, command() as (process, address):
        playing = pool.submit(play, address)
        wait_until(lambda: len(confirmed) >= 5 or playing.done())
        process.kill()
        playing.result()
    record(client)
    assert client.get("/api/games/t").json()["hands_played"] == len(confirmed) > 5
