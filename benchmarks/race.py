"""What a challenge costs: a poll, a move, a hundred players at once, and a club's list."""

import asyncio
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import median
from time import monotonic, perf_counter
from typing import Any

from benchmarks.serving import Connection, new_site, read_head, request_bytes
from benchmarks.timing import in_turns, percentile
from tests.support import challenges
from tests.support.callers import LiveCaller, move
from tests.support.site import Server, Site

ROUNDS = 1000
RACERS = 100
RACE_SECONDS = 20
MEMBERS = 1000
SITE_SIZES = (2000, 200_000)


def a_mark(turn: int) -> Any:
    return {"moves": [move("unflag" if turn % 2 else "flag", 0, 0)]}


def running_race(host: LiveCaller, guests: int) -> tuple[Any, list[Any], Any]:
    """The race, its guests' attempts and its host's, each begun."""
    race, guest = challenges.create(host, difficulty="expert"), host.holding(access=None)
    games = [challenges.join(guest, race, f"Guest {number}")["game"] for number in range(guests)]
    own = challenges.join(host, race)["game"]
    challenges.start(host, race)
    return race, [challenges.begin(guest, game) for game in games], challenges.begin(host, own)


def single_requests(server: Server) -> None:
    host = server.guest().register("solo")
    race, _, attempt = running_race(host, guests=29)
    ordinary, call = host.begin(difficulty="expert"), Connection(server, host.access).call
    contenders: dict[str, Callable[[int], Any]] = {
        "An ordinary move": lambda n: call(f"{host.path(ordinary)}/moves", a_mark(n)),
        "A move in a race": lambda n: call(f"{host.path(attempt)}/moves", a_mark(n)),
        "A poll with 30 entries": lambda _: call(challenges.path(race)),
    }
    times = in_turns(contenders, ROUNDS, "requests")
    print(f"| {server.site.database} | Median ms | Of an ordinary move |\n|---|---|---|")
    for name, taken in times.items():
        ratio = median(taken) / median(times["An ordinary move"])
        print(f"| {name} | {median(taken):.2f} | {ratio:.2f}× |")


async def repeat(
    port: int, request: Callable[[int], bytes], gap: float, seconds: float, statuses: Counter[int]
) -> list[float]:
    await asyncio.sleep(Random().uniform(0, gap))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times, first = list[float](), monotonic()
    for turn in range(int(seconds / gap)):
        await asyncio.sleep(first + turn * gap - monotonic())
        started = perf_counter()
        writer.write(request(turn))
        status, length = read_head(await reader.readuntil(b"\r\n\r\n"))
        await reader.readexactly(length)
        times.append(1000 * (perf_counter() - started))
        statuses[status] += 1
    writer.close()
    return times


def full_race(server: Server) -> None:
    host = server.guest().register("host")
    race, games, _ = running_race(host, guests=RACERS)
    statuses: Counter[int] = Counter()

    def moving(game: Any, gap: float, seconds: float) -> Any:
        path = f"{host.path(game)}/moves"
        return repeat(server.port, lambda n: request_bytes(path, a_mark(n)), gap, seconds, statuses)

    async def everyone() -> list[float]:
        poll = request_bytes(challenges.path(race))
        polls = [repeat(server.port, lambda _: poll, 1, RACE_SECONDS, statuses) for _ in games]
        times = await asyncio.gather(*(moving(game, 0.5, RACE_SECONDS) for game in games), *polls)
        return [taken for own in times[:RACERS] for taken in own]

    idle = median(asyncio.run(moving(games[0], 0.05, 3)))
    times = asyncio.run(everyone())
    print(
        f"\n{RACERS} players: the median move takes {median(times):.1f} ms, which is "
        f"{median(times) / idle:.1f}× idle, and the 99th {percentile(times, 99):.0f} ms. "
        f"Statuses: {dict(statuses)}.\n"
    )


def club_list_on(site: Site, players: int) -> Callable[[int], Any]:
    site.run("demo_data", f"--players={players}", timeout=3600)
    server = site.serve()
    owner = server.guest().register("owner")
    club = owner.post("/api/clubs", {"name": "Large"}, expect=201)["id"]
    site.sql(
        f"""INSERT INTO clubs_membership (club_id, player_id, joined_at)
        SELECT club.id, player.id, date_joined FROM accounts_user player, clubs_club club
        WHERE club.name = 'Large' AND player.id % {players // MEMBERS} = 0 AND NOT is_active"""
    )
    call = Connection(server, owner.access).call
    return lambda _: call(f"/api/leaderboards/expert?club={club}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--no-clubs", action="store_true", help="skip the part that takes minutes")
    with new_site() as site:
        server = site.serve(workers=2, MINESWEEPER_RATE_LIMITS="on")
        single_requests(server)
        full_race(server)
    if parser.parse_args().no_clubs:
        return
    with new_site() as small, new_site() as large:
        lists = {
            f"{size:,}": club_list_on(site, size)
            for site, size in zip((small, large), SITE_SIZES, strict=True)
        }
        for size, taken in in_turns(lists, 200, "lists").items():
            print(
                f"A club of {MEMBERS:,} on a site of {size} players: {median(taken):.1f} ms a page."
            )


if __name__ == "__main__":
    main()
