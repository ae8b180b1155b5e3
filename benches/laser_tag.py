"""The peer for "random rounds": random play of OpenSpiel's laser_tag, driven by its own C++ loop on one core.

Needs `pip install open-spiel`. A step, like a RoboRace round, is one action by each of two players.
"""

import itertools
import time

import pyspiel


def steps_per_second(budget: float) -> float:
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


if __name__ == "__main__":
    print(f"laser_tag: {steps_per_second(2):,.0f} steps/s")
