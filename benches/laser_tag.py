"""Random rounds a second through `roborace-cli duel`, beside random play of OpenSpiel's laser_tag.

Usage: python benches/laser_tag.py target/release/roborace-cli

Needs `pip install open-spiel`, and a Unix. The peer is a different game, driven by its own C++ loop. Its step, like a
RoboRace round, is one action by each of two players. Both are timed in CPU seconds on one core, turn and turn about.
"""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time

import pyspiel

RUNS = 7
GAMES = 2_000_000


def peer_steps_per_second(budget: float) -> float:
    game = pyspiel.load_game("laser_tag")
    players = [pyspiel.make_uniform_random_bot(seat, seat) for seat in (0, 1)]
    spent = steps = 0
    for seed in itertools.count():
        match = game.new_initial_state()
        spent -= time.process_time()
        pyspiel.evaluate_bots(match, players, seed)
        spent += time.process_time()
        steps += [move.player for move in match.full_history()].count(0)
        if spent >= budget:
            break
    return steps / spent


def spent_by_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def rounds_per_second(cli: str) -> float:
    duel = [cli, "duel", "--players", "random,random", "--threads", "1", "--games", str(GAMES), "--seed", "1", "--json"]
    before = spent_by_children()
    summary = json.loads(subprocess.run(duel, check=True, capture_output=True).stdout)
    return summary["rounds"] / (spent_by_children() - before)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    runs = [(rounds_per_second(sys.argv[1]), peer_steps_per_second(1)) for _ in range(RUNS)]
    ratios = [ours / peer for ours, peer in runs]
    print(f"roborace-cli: {statistics.median(ours for ours, _ in runs):,.0f} rounds/s")
    print(f"laser_tag: {statistics.median(peer for _, peer in runs):,.0f} steps/s")
    print(f"run by run: {statistics.median(ratios):.1f} times, from {min(ratios):.1f} to {max(ratios):.1f}")


if __name__ == "__main__":
    main()
