"""How well the bots play: `bench strength [GAME ...] [PART ...] [SETTING=NUMBER ...]`.

Each part plays whole games with the default options, one bot against copies of another, and the
seats rotate. It stops when its share of the CPU minutes for that game is spent.
"""

import functools
import itertools
import statistics
import sys
import time

import tabletop_rules as tr
from examples.study.estimates import share
from tabletop_rules import bots
from tests.benchmarks import released
from tests.bots import small_hands

SETTINGS = {"minutes": 20, "seed": 0, "simulations": 200}
MAX_MOVES = 10_000


class Player:
    """A bot of this release or of 0.1.0, with the CPU time of each choice that it has made."""

    def __init__(self, bot, *, is_released=False):
        self.bot, self.is_released, self.seconds = bot, is_released, []

    def choose(self, match, seed):
        view, moves = match.view(match.to_move, recall=True), match.legal_moves
        start = time.process_time()
        move = self.bot(view, moves, seed)
        if len(moves) > 1:
            self.seconds.append(time.process_time() - start)
        return str(move)

    @property
    def pace(self):
        return statistics.fmean(self.seconds)


def old_player(kind, name, **arguments):
    bot = getattr(released.module("bots"), kind)(released.module().GAMES[name], **arguments)
    return Player(bot, is_released=True)


def play(name, seats, seed):
    """A finished match. A released bot is shown its own engine's match, kept in step."""
    engines = {False: tr}
    if any(seat.is_released for seat in seats):
        engines[True] = released.module()
    matches = {
        old: e.Match.start(e.GAMES[name], len(seats), seed=seed) for old, e in engines.items()
    }
    for number in range(MAX_MOVES):
        if (seat := matches[False].to_move) is None:
            return matches[False]
        move = seats[seat].choose(
            matches[seats[seat].is_released], tr.roll(2**64, seed, 2**62 + number)
        )
        matches = {old: match.play(move) for old, match in matches.items()}
    raise RuntimeError(f"{name}, seed {seed}: no end within {MAX_MOVES} moves")


def contest(title, name, players, player, rival, seconds, seed):
    """Each game has a deal of its own, and every seat is taken equally often."""
    start, wins, reports = time.process_time(), [], 1
    for number in itertools.count():
        seat = number % players
        seats = [player if other == seat else rival for other in range(players)]
        winners = play(name, seats, seed + number).outcome.winners
        wins.append((seat in winners) / len(winners))
        spent = time.process_time() - start
        if seat == players - 1 and spent >= min(seconds, 120 * reports):
            reports += 1
            print(
                f"{name}, {title}, {players} players: {share(sum(wins), len(wins)):.1%} of"
                f" {len(wins)} games; {player.pace:.4f} s a choice against {rival.pace:.4f};"
                f" {spent / 60:.1f} min{' so far' * (spent < seconds)}",
                flush=True,
            )
            if spent >= seconds:
                return


def heuristics(name, seconds, seed):
    new = functools.partial(bots.heuristic, tr.GAMES[name])
    for players in (2, 4):
        pair = Player(new()), old_player("heuristic", name)
        contest("heuristic against 0.1.0's", name, players, *pair, seconds * 0.4, seed)
    if name == "mythic_quests":
        exact_boasts("this heuristic", Player(new()), seconds * 0.15, seed)
        exact_boasts("0.1.0's", old_player("heuristic", name), seconds * 0.05, seed)
        for players in (2, 4):
            own_treasures("this heuristic", Player(new()), players, seed)
            own_treasures("0.1.0's", old_player("heuristic", name), players, seed)
        for cards in (1, 2):
            found = small_hands.regrets(new(), cards, deals=300 // cards**3, seed=seed)
            print(
                f"{name}, hands of {cards} solved exactly: the best move in"
                f" {statistics.fmean(lost < 1e-9 for lost in found):.1%} of {len(found)} choices,"
                f" {statistics.fmean(found):.2f} gold lost a choice",
                flush=True,
            )


def exact_boasts(title, player, seconds, seed):
    end, exact = time.process_time() + seconds, []
    while not exact or time.process_time() < end:
        sheet = play("mythic_quests", [player] * 4, seed + len(exact)).view(None).sheet
        exact += [line.wins == line.boast for lines in sheet for line in lines]
    rate = statistics.fmean(exact)
    print(f"mythic_quests, four of {title}: {rate:.1%} of {len(exact)} boasts exact", flush=True)


def own_treasures(title, player, players, seed, quests=200):
    """Seat 0 is dealt the Treasure, which goes to the winner of the challenge after its own."""
    engine = released.module() if player.is_released else tr
    game, won = engine.GAMES["mythic_quests"], 0
    start = {
        "options": game.Options(treasure="next_challenge"),
        "setup": game.Setup(hands=["treasure"]),
    }
    for number in range(quests):
        match = engine.Match.start(game, players, seed=seed + number, **start)
        while not (sheet := match.view(None).sheet):
            match = match.play(player.choose(match, number))
        won += sheet[0][0].treasure > 0
    print(f"mythic_quests, {players} of {title}: {won} of {quests} own Treasures won", flush=True)


def search(name, seconds, seed, simulations):
    game = tr.GAMES[name]
    pair = Player(bots.search(game, simulations=simulations)), Player(bots.heuristic(game))
    contest(f"search ({simulations}) against heuristics", name, 4, *pair, seconds, seed)


def equal_time(name, seconds, seed):
    """One game first shows how many simulations take as long as 40 of the released search."""
    trial = (
        Player(bots.search(tr.GAMES[name], simulations=100)),
        old_player("search", name, simulations=40),
    )
    play(name, trial, seed)
    simulations = round(100 * trial[1].pace / trial[0].pace)
    new = Player(bots.search(tr.GAMES[name], simulations=simulations))
    title = f"search ({simulations}) against 0.1.0's (40)"
    contest(title, name, 2, new, old_player("search", name, simulations=40), seconds, seed + 1)


def main(*words):
    settings = SETTINGS | dict(word.split("=", 1) for word in words if "=" in word)
    seconds, seed = 60 * float(settings["minutes"]), int(settings["seed"])
    parts = {
        "heuristics": lambda name: heuristics(name, seconds / 10, seed),
        "equal_time": lambda name: equal_time(name, seconds / 5, seed),
        "search": lambda name: search(name, seconds, seed, int(settings["simulations"])),
    }
    if {word.split("=")[0] for word in words} - {*tr.GAMES, *parts, *SETTINGS}:
        sys.exit(f"Give any of {', '.join([*tr.GAMES, *parts, *(f'{s}=N' for s in SETTINGS)])}.")
    for part in [word for word in words if word in parts] or parts:
        for name in [word for word in words if word in tr.GAMES] or tr.GAMES:
            parts[part](name)
