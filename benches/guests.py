"""What hosting costs, and how soon one guest's choice reaches another's page, on loopback. It needs Linux.

Usage: python benches/guests.py target/release/roborace-cli
"""

import json
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from queue import Queue
from urllib.parse import urlencode, urlsplit

SEEDS = range(101, 106)


class Guest:
    def __init__(self, link: str) -> None:
        self.url = urlsplit(link)
        self.headers = {"Content-Type": "application/x-www-form-urlencoded"}
        self.ask(self.url.path)

    def ask(self, path: str, form: dict[str, str] | None = None) -> bytes:
        connection = HTTPConnection(self.url.netloc)
        connection.request("POST" if form else "GET", path, urlencode(form) if form else None, self.headers)
        response = connection.getresponse()
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.split(";")[0]
        return response.read()

    def page(self) -> str:
        return self.ask(self.url.path).decode()

    def first_choice(self) -> dict[str, str] | None:
        fields = dict(reversed(re.findall(r'name="(\w+)" value="([^"]*)"', self.page().split("<main>")[1])))
        return fields if fields.get("wish", "leave") != "leave" else None

    def follow(self) -> "Queue[tuple[float, int]]":
        """When each update arrives, and its size."""
        updates: Queue[tuple[float, int]] = Queue()
        connection = HTTPConnection(self.url.netloc)
        connection.request("GET", f"{self.url.path}/updates", headers=self.headers)
        response = connection.getresponse()

        def read() -> None:
            for line in response:
                if line.startswith(b"data: {"):
                    updates.put((time.perf_counter(), len(line)))

        threading.Thread(target=read, daemon=True).start()
        return updates

    def load_everything(self) -> int:
        page = self.page()
        files = set(re.findall(r'(?:src|href)="([^"]+)"', page))
        return len(page.encode()) + sum(len(self.ask(f"/{file}")) for file in files)


@contextmanager
def table(cli: str, seed: int) -> Iterator[tuple[int, list[Guest]]]:
    with tempfile.TemporaryDirectory() as folder:
        options = f"--players guest,guest,guest,guest --rules party --listen 127.0.0.1:0 --seed {seed} --json"
        host = subprocess.Popen(
            [cli, "host", *options.split(), "--save", f"{folder}/race.json"], stdout=subprocess.PIPE
        )
        try:
            assert host.stdout
            link = json.loads(host.stdout.readline())["join"]
            guests = [Guest(link) for _ in range(4)]
            for guest in guests:
                guest.ask(guest.url.path, {"wish": "join"})
            yield host.pid, guests
        finally:
            host.terminate()
            host.wait()


def play(guests: list[Guest], delays: list[float], sizes: list[int]) -> None:
    """Five turns, timing each whole choice from its post to the last of the four pages."""
    pages = [guest.follow() for guest in guests]
    while "Turn 6" not in guests[0].page() and "podium" not in guests[0].page():
        for guest in guests:
            if not (form := guest.first_choice()):
                continue
            began = time.perf_counter()
            guest.ask(guest.url.path, form)
            time.sleep(0.06)
            arrivals = [page.get() for page in pages for _ in range(page.qsize())]
            sizes += [size for _, size in arrivals]
            if form["wish"].startswith(("commit", "face")):
                delays.append(max((at for at, _ in arrivals), default=time.perf_counter()) - began)


def stall(guest: Guest) -> list[socket.socket]:
    """Half say nothing, and half stop in the middle of a request."""
    stalled = [socket.create_connection(("127.0.0.1", guest.url.port or 80)) for _ in range(200)]
    for connection in stalled[::2]:
        connection.sendall(b"GET / HT")
    return stalled


def status(pid: int, key: str) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{key}:")[1].split()[0])


def cpu_seconds(pid: int) -> float:
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def bare_round_trip() -> float:
    """The baseline: a new connection on loopback, and one byte each way."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        began = time.perf_counter()
        with socket.create_connection(server.getsockname()) as client, server.accept()[0] as peer:
            client.sendall(b".")
            peer.sendall(peer.recv(1))
            client.recv(1)
        return time.perf_counter() - began


def print_delays(name: str, delays: list[float]) -> None:
    print(f"{name}: median {statistics.median(delays) * 1e3:.1f} ms, most {max(delays) * 1e3:.1f} ms, of {len(delays)}")


def main() -> None:
    cli = sys.argv[1]
    print_delays("A bare round trip", [bare_round_trip() for _ in range(100)])
    sizes: list[int] = []
    for name in ("A choice reaching every page", "With 200 stalled connections"):
        delays: list[float] = []
        for seed in SEEDS:
            with table(cli, seed) as (pid, guests):
                stalled = stall(guests[0]) if "stalled" in name else []
                play(guests, delays, sizes)
                memory = status(pid, "VmHWM")
                first_load = guests[0].load_everything()
                del stalled
        print_delays(name, delays)
        print(f"  the whole process at its peak: {memory / 1e3:.1f} MB")
    print(f"A first load in mid-race, with the legend: {first_load / 1e3:.0f} kB")
    print(f"An update: median {statistics.median(sizes) / 1e3:.0f} kB, most {max(sizes) / 1e3:.0f} kB")

    with table(cli, SEEDS[0]) as (pid, guests):
        for guest in guests:
            guest.follow()
        time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(20)
        print(f"CPU in 20 s of waiting, with four pages open: {(cpu_seconds(pid) - before) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
