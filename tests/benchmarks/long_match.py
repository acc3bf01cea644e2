"""Cost against the length of a match. The players stall, as the rules let them."""

import pickle
import time
from collections import defaultdict

import tabletop_rules as tr

SHORT, LONG = 4_000, 40_000


def stalling_move(match):
    """A boast that cannot be met, the top discard taken and put back, or the same two flips."""
    moves = match.legal_moves
    return moves[-1] if str(moves[-1]).startswith(("boast", "draw")) else moves[0]


def stalled(game, length):
    match = tr.Match.start(game, 4, seed=1)
    for _ in range(length):
        match = match.play(stalling_move(match))
    return match


def seconds(call, repeats=1):
    start = time.process_time()
    for _ in range(repeats):
        call()
    return (time.process_time() - start) / repeats


def costs(game, length):
    match = stalled(game, length)
    text, move = tr.dumps(match), stalling_move(match)
    equal = tr.loads(text)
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
        "one play": seconds(lambda: match.play(move), 2000),
        "one undo": seconds(match.undo, 2000),
        "last events": seconds(lambda: match.events(0, since=length - 1), 500),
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
