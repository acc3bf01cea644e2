"""Which matches are played, and which promise is checked at which position."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from types import MappingProxyType
from typing import Final

import attrs

from tabletop_rules.core.dice import Dice
from tabletop_rules.core.errors import SetupError
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.pickers import MovePicker, Pickers, odd_player
from tabletop_rules.testing.promises import (
    arguments,
    conservation,
    play,
    purity,
    sampling,
    secrecy,
    words,
)
from tabletop_rules.testing.promises.blame import Checks, hold_to, promise
from tabletop_rules.testing.promises.position import Position, Run
from tabletop_rules.testing.promises.values import fields
from tabletop_rules.testing.starts import Start

_AT_THE_START: Final[Checks] = MappingProxyType(
    {
        "clear errors": arguments.clear_errors,
        "action ids": arguments.action_ids,
        "conservation": conservation.in_the_deal,
        "words": words.how_to_play,
    }
)
_BEFORE_EVERY_MOVE: Final[Checks] = MappingProxyType(
    {"the ending": play.the_ending, "legal moves": play.legal_moves, "scores": play.scores}
)
_QUICK: Final[Checks] = MappingProxyType(
    {
        "conservation": conservation.since_the_start,
        "secrecy": secrecy.watch,
        "sampling": sampling.one_sample,
    }
)
# A fault can break several promises, so the one nearest to its cause comes first.
_SLOW: Final[Checks] = MappingProxyType(
    {
        "immutability": purity.immutability,
        "determinism": purity.determinism,
        "listed if and only if accepted": play.listed_iff_accepted,
        "conservation": conservation.after_any_move,
        "secrecy": secrecy.secrecy,
        "views and events": play.views_and_events,
        "notation": arguments.notation,
        "copies": purity.copies,
        "sampling": sampling.sampling,
        "words": words.words,
    }
)

MATCHES: Final = 120
_CLOSE_MATCHES: Final = 12  # The others are short glances, in search of rare positions.
_MOVES_OF_A_GLANCE: Final = 60
_POSITIONS: Final = 5_000  # A small game gets more matches, up to this many positions.
_LOOKS_AT_EACH_KIND: Final = 3
_LOOKS: Final = 50  # After this many, one look at each kind must do.
_SMALL: Final = 13  # The most fields in the view of a small game.
_FAIR_MATCHES: Final = 40


class Tour:
    def __init__(self, run: Run, pickers: Pickers, max_moves: int) -> None:
        self._run, self._pickers, self._max_moves = run, pickers, max_moves
        self._starts: list[Start] = []
        self._lengths: dict[bool, list[int]] = {}
        self._unusual: list[Position] = []
        self._fair: dict[object, list[Position]] = {}

    def play(self, given: Sequence[Start]) -> list[AnyMatch]:
        """Check matches from these starts, and give them as they ended."""
        run, played = self._run, list[AnyMatch]()
        starts = self._completed(given)
        for number in range(round(MATCHES * run.effort)):
            played.append(self._match(next(starts), close=number % MATCHES < _CLOSE_MATCHES))
        while run.tally["positions"] + len(played) < _POSITIONS * run.effort / run.weight:
            if self._unusual and run.rng.random() < 0.4:
                # What was found late is rare, and rarer things lie beyond it.
                at = run.rng.choice(self._unusual[len(self._unusual) // 2 :]).again()
                played.append(self._play_on(at, at.match.move_count + 15, self._odd_player()))
            else:
                played.append(self._match(next(starts), close=False, glance=5))
        return played

    def fair_positions(self) -> list[list[Position]]:
        """Positions by kind, whose secrets are as chance left them: no setup, no odd habits."""
        run = self._run
        pick = Pickers(run.game).steered(run.rng, randomness=0.5)
        wanted = max(_FAIR_MATCHES - run.tally["fair matches"], 0)
        for number, start in enumerate(self._starts[:wanted]):
            length = _MOVES_OF_A_GLANCE * (1 if number % 5 else 5)
            with suppress(SetupError):
                at = self._opening(attrs.evolve(start, setup=run.game.Setup()))
                while at.moves and at.match.move_count < min(self._max_moves, length):
                    at.move = pick(at.state, at.moves)
                    after, kind = self._step(at)
                    self._fair.setdefault(kind, []).append(at)
                    at = at.followed_by(after)
        return list(self._fair.values())

    def _completed(self, given: Sequence[Start]) -> Iterator[Start]:
        """The plainest start first, so that a plain fault gets a short reproduction."""
        for number, start in enumerate(cycle(given)):
            with promise("clear errors", passing=SetupError):
                self._starts.append(start.completed(Dice(self._run.rng.randint if number else min)))
            yield self._starts[-1]

    def _opening(self, start: Start) -> Position:
        with promise("clear errors", passing=SetupError):
            match = start.match(2**127 + self._run.rng.getrandbits(127))  # It is like no other.
        with promise("action ids", match):
            moves = start.game.all_moves(start.players, start.options)
            return Position(self._run, match, {move: id for id, move in enumerate(moves)})

    def _odd_player(self) -> MovePicker | None:
        odd = not self._pickers.policy and self._run.rng.random() < 0.5
        return odd_player(self._run.rng) if odd else None

    def _match(self, start: Start, *, close: bool, glance: int = 1) -> AnyMatch:
        run, at = self._run, self._opening(start)
        if not close:
            return self._play_on(at, glance * _MOVES_OF_A_GLANCE, self._odd_player())
        hold_to(_AT_THE_START, at)
        looks = {0, run.rng.randrange(20), run.rng.randrange(160)}
        return self._play_on(at, self._max_moves, None, looks)

    def _weigh(self, at: Position) -> None:
        """A game whose views have many fields costs more at every step."""
        view = at.views["view(state, 0)"]
        self._run.weight = min(max(len(fields(view)) / _SMALL, 1) ** 2, 4)

    def _play_on(
        self, at: Position, length: int, odd: MovePicker | None, looks: Collection[int] = ()
    ) -> AnyMatch:
        run, pick = self._run, odd or self._pickers.steered(self._run.rng)
        fair = run.samples and not (odd or self._pickers.policy or at.match.move_count)
        fair = fair and at.match.setup == run.game.Setup()
        run.tally.update({"matches": 1, "fair matches": fair})
        # Each match has the same share, spread over the length that its like have had so far.
        lengths = self._lengths.setdefault(bool(looks), [])
        share, first = _POSITIONS / MATCHES / run.weight, at.match.move_count
        usual = sum(lengths) / len(lengths) if lengths else 1
        while True:
            run.attention = share / max(usual, at.match.move_count - first)
            hold_to(_BEFORE_EVERY_MOVE, at)
            if at.moves:
                at.move = pick(at.state, at.moves)
            after, kind = self._step(at)
            self._examine(at, kind, look=at.match.move_count in looks)
            if fair and at.moves:
                self._fair.setdefault(kind, []).append(at)
            if not at.moves or at.match.move_count >= min(length, self._max_moves):
                run.tally["endings"] += not at.moves
                lengths.append(at.match.move_count - first + 1)
                return at.match
            at = at.followed_by(after)

    def _step(self, at: Position) -> tuple[AnyMatch, object]:
        """The match after the move, and the kind of position that this is."""
        if not at.moves:
            outcome = at.match.outcome
            with promise("views and events", at.match):
                return at.match, (at.phase, outcome and (outcome.reason, len(outcome.winners) > 1))
        with promise("listed if and only if accepted", at.match, at.move):
            after = at.match.play(at.move)
        with promise("views and events", at.match, at.move):
            kinds = frozenset(event.kind for event in at.game.events(at.state, at.move, None))
            return after, (at.phase, type(at.move), kinds)

    def _examine(self, at: Position, kind: object, *, look: bool) -> None:
        """The slow checks go to the kinds of position met least, so no rare phase is missed."""
        run, tally = self._run, self._run.tally
        tally["positions"] += 1
        tally[kind] += 1
        run.phases.add(at.phase)
        care = max(run.effort, 1)  # Less effort plays less, but looks at as much of what it meets.
        wanted = care * (_LOOKS_AT_EACH_KIND if tally["looks"] < _LOOKS * care else 1)
        try:
            if look or tally[kind] <= wanted:
                tally["looks"] += 1
                hold_to(_SLOW, at)
                self._weigh(at)
            hold_to(_QUICK, at)
        except AssertionError as first:
            at.suspect = True
            nearest = _nearest_cause(at, first)
            raise nearest from nearest.__cause__
        if at.unusual and at.moves:
            self._unusual.append(at)


def _nearest_cause(at: Position, first: AssertionError) -> AssertionError:
    """A leak, say, also spoils samples, and should be named as a leak."""
    for name, check in _SLOW.items():
        if str(first).startswith(f"Broken promise ({name})"):
            break
        try:
            hold_to({name: check}, at)
        except AssertionError as nearer:
            return nearer
    return first
