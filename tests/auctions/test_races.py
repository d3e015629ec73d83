"""Real processes answer offers at the same instant, on both databases."""

import pytest

from tests.servers import wait_until

SET_UP = """
from leagues.models import Game
from tests.factories import ClubFactory
from tests.market import offer, spare
game = Game.objects.get()
clubs = game.clubs.filter(seat="computer")[:6]
a, b, c, d, e, f = (ClubFactory(game=game, number=club.number) for club in clubs)
offer(a, b), offer(a, c)
for seller in (e, f):
    offer(d, seller, {"cash": 400}, {"players": (spare(seller).number,)})
offer(b, c, {"cash": 7}, {"cash": 1})
"""
# Holding the lock for a moment makes sure that the others arrive while it is held.
ACCEPT = """
import time
from pathlib import Path
from auctions import moves
from auctions.models import Offer
from engine.problems import Refused
from tests.market import accept
load = moves.load_state
moves.load_state = lambda game, load=load, sleep=time.sleep: (load(game), sleep(0.3))[0]
made = Offer.objects.get(number={number})
print("ready")
while not Path("go").exists():
    time.sleep(0.005)
try:
    accept(made.partner, made)
    print("Accepted")
except Refused as refusal:
    print("Refused:", refusal)
"""
BALANCES = """
from finance.models import Account
held = Account.objects.filter(currency="k", club__seat="manager")
print(sorted(held.values_list("balance", flat=True)))
"""


@pytest.mark.parametrize("stack", ["embedded_host", "production_host"])
def test_simultaneous_acceptances_spend_each_asset_once(stack, request):
    host = request.getfixturevalue(stack)
    assert host.run("newgame", "t", "--rules", "mswl", "--divisions", 1).returncode == 0
    set_up = host.run("shell", "-c", SET_UP)
    assert set_up.returncode == 0, set_up.stderr

    # One player to two clubs, 400k of 500k to two clubs, and one offer accepted twice.
    racers = [host.start("shell", "-c", ACCEPT.format(number=n)) for n in (1, 2, 3, 4, 5, 5)]
    for racer in racers:
        host.wait_for_output(racer, "ready")
    (host.folder / "go").touch()
    wait_until(lambda: all(racer.poll() is not None for racer in racers))

    said = [host.output(racer).splitlines()[-1] for racer in racers]
    reasons = "is not a player at", "has 100k, so can't give 400k", "already been made"
    for index, reason in enumerate(reasons):
        winner, loser = sorted(said[2 * index : 2 * index + 2])
        assert winner == "Accepted" and reason in loser
    # The second and third clubs exchange 6k, and either of them pays 100k for the player.
    assert host.run("shell", "-c", BALANCES).stdout.splitlines()[-1] in (
        "[100, 394, 500, 506, 600, 900]",
        "[100, 406, 494, 500, 600, 900]",
    )
    assert host.run("audit", "t").returncode == 0
