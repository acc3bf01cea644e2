"""Cost against the length of a match. The players stall, as the rules let them."""

import gc
import pickle
import time
from collections import defaultdict

import tabletop_rules as tr
from tabletop_rules import bots

SHORT, LONG = 4_000, 40_000
FAR_OFF = {"mythic_quests": {"target": 10**9}}  # The Treasure pays even those who stall.


def stalling_move(match):
    return stalling_bot(None, match.legal_moves, 0)


def stalling_bot(view, moves, seed):
    """A boast that cannot be met, the top discard taken and put back, or the same two flips."""
    return moves[-1] if str(moves[-1]).startswith(("boast", "draw")) else moves[0]


def stalled(game, length):
    options = tr.from_data(game.Options, FAR_OFF.get(game.INFO.name, {}))
    match = tr.Match.start(game, 4, seed=1, options=options)
    for _ in range(length):
        match = match.play(stalling_move(match))
    return match


def seconds(call):
    gc.collect()  # Or one call pays for the garbage of another.
    start = time.process_time()
    call()
    return time.process_time() - start


def costs(game, length):
    match = stalled(game, length)
    text = tr.dumps(match)
    equal, start = tr.loads(text), match.undo(length)
    # Kinds of move differ in cost, so single calls are timed over the last few hundred.
    recent = [(each, stalling_move(each)) for each in map(match.undo, range(600))]
    whole = {
        "playing": seconds(lambda: stalled(game, length)),
        "dumps": seconds(lambda: tr.dumps(match)),
        "loads": seconds(lambda: tr.loads(text)),
        "pickle": seconds(lambda: pickle.loads(pickle.dumps(match))),
        "==, hash, repr": seconds(lambda: (match == equal, hash(match), repr(match))),
    }
    return {
        **whole,
        "all of these": sum(whole.values()),
        "bots.play": seconds(
            lambda: bots.play(start, [stalling_bot] * 4, seed=1, max_moves=length)
        ),
        "one play": seconds(lambda: [each.play(move) for each, move in recent]),
        "one undo": seconds(lambda: [each.undo() for each, _ in recent]),
        "last events": seconds(lambda: [m.events(0, since=m.move_count - 1) for m, _ in recent]),
    }


def main(*names):
    print(f"The cost at {LONG:,} moves, as a multiple of that at {SHORT:,}; the best of 5 each")
    for name in names or tr.GAMES:
        runs = defaultdict(list)
        for length in (SHORT, LONG) * 5:
            for what, cost in costs(tr.GAMES[name], length).items():
                runs[what].append(cost)
        ratios = [f"{what} {min(run[1::2]) / min(run[::2]):.1f}" for what, run in runs.items()]
        print(f"{name}: {'; '.join(ratios)}", flush=True)
