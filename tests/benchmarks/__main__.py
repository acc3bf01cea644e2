"""`python3 run.py bench [NAME]`. docs/measurements.md has the figures and the methods."""

import argparse
import importlib

BENCHMARKS = {
    "speed": "random play beside OpenSpiel, memory, and the cost of other calls",
    "against": "speed over that of another commit",
    "environments": "PettingZoo steps beside those of OpenSpiel",
    "long_match": "the cost of 40,000 moves against that of 4,000",
    "long_quests": "the cost of bots.play on a Mythic Quests game ten times as long",
    "strength": "search against the heuristic or another commit, and what each tool is worth",
    "coach": "whether values are true chances, and what the review finds",
    "samples": "impossible samples among those of determinize",
    "corners": "finding, exploring, reaching and shrinking corners of the rules",
    "kit": "how many planted faults check_game catches, and that it passes sound games",
    "mutants": "how many planted changes to the rules the tests notice",
}

if __name__ == "__main__":
    listing = "\n".join(f"{name:16} {purpose}" for name, purpose in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        "run.py bench", epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("name", nargs="?", default="speed", choices=BENCHMARKS)
    parser.add_argument("rest", nargs="*", help="games to measure, where it goes by game")
    arguments = parser.parse_args()
    importlib.import_module(f"tests.benchmarks.{arguments.name}").main(*arguments.rest)
