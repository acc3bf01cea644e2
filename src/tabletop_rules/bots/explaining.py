"""Why one move is better than another: their chances, and a reason in the game's own terms."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, Final

from tabletop_rules.bots.race import Gain
from tabletop_rules.bots.searching import SearchBot, searcher
from tabletop_rules.bots.simulation import Simulator
from tabletop_rules.core.chance import roll
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.narrating import label_of
from tabletop_rules.core.phrases import as_printed, say, sentences
from tabletop_rules.core.protocol import MoveT, SearchableGame, View, ViewT
from tabletop_rules.core.text import shown

_WORTH_SAYING: Final = 0.01


def explain(
    game: SearchableGame[Any, MoveT, ViewT, Any, Any, Any],
    view: ViewT,
    moves: Sequence[MoveT],
    move: MoveT | str,
    *,
    seed: int,
    simulations: int = 500,
) -> str:
    """Why this one of the moves is good, or what is better and why, in one or two sentences.

    With the same seed and simulations, it agrees with `analyse` on which move is best.
    """
    bot = searcher(game, simulations)
    best, *rest = bot.analyse(view, moves, seed)
    asked = game.parse_move(move) if isinstance(move, str) and move not in moves else move
    if asked not in moves:
        raise SetupError("move", f"must be one of the moves, not {shown(str(move))}")
    other = next((kind.moves[0] for kind in (best, *rest) if asked not in kind.moves), asked)
    comparison = Comparison(bot, view, moves, seed, (asked, other))
    comparison.extend_to(max(bot.simulations // 4, 1))
    if asked not in best.moves:
        if comparison.is_better(other, asked):
            return comparison.why_better(other, asked)
        chance = fmean(comparison.chances[asked])
        verdict = _verdict(chance, chance, label_of(other, view))
    elif rest:
        verdict = _verdict(best.chance, min(rest[0].chance, best.chance), label_of(other, view))
    else:
        verdict = say(
            "Your chance to win is about {chance}%, and no other move would change that.",
            chance=_percent(best.chance),
        )
    return sentences(verdict, comparison.reason(asked, other))


def _verdict(chance: float, others: float, label: str) -> str:
    if _percent(chance) == _percent(others):
        return say(
            'Your chance to win is about {chance}%, and "{move}" is not clearly better.',
            chance=_percent(chance),
            move=label,
        )
    return say(
        'Your chance to win is about {chance}%, against {other}% after "{move}".',
        chance=_percent(chance),
        other=_percent(others),
        move=label,
    )


def _percent(chance: float) -> float:
    """0 and 100 are kept for what every simulation showed."""
    whole = round(100 * chance)
    if whole in (0, 100) and 0 < chance < 1:
        return min(max(round(100 * chance, 1), 0.1), 99.9)
    return whole


class Comparison:
    """Moves in the same worlds. These are fresh, since a race flatters its winner."""

    def __init__(
        self,
        bot: SearchBot[Any, Any],
        view: View,
        moves: Sequence[Any],
        seed: int,
        compared: Sequence[object],
    ) -> None:
        self.tools, self.view = bot.tools, view
        self.simulator = Simulator(bot.rules, bot.tools, view, moves, roll(2**128, seed, 0))
        self.ends: dict[object, list[object]] = {move: [] for move in compared}
        self.chances: dict[object, list[float]] = {move: [] for move in compared}

    def extend_to(self, worlds: int) -> None:
        for move, ends in self.ends.items():
            for number in range(len(ends), worlds):
                ends.append(self.simulator.play(move, number))
                self.chances[move].append(self.simulator.chance(ends[-1]))

    def gain(self, move: object, other: object) -> Gain:
        return Gain.of(self.chances[move], self.chances[other])

    def is_better(self, move: object, other: object) -> bool:
        """Clearly so. Against a certain loss, the slightest chance counts in full."""
        if not any(self.chances[other]):
            return Gain.of([*map(bool, self.chances[move])], self.chances[other]).is_clear
        gain = self.gain(move, other)
        return gain.is_clear and gain.mean >= _WORTH_SAYING

    def why_better(self, move: object, other: object) -> str:
        verdict = say(
            '"{move}" is better: your chance to win is about {chance}%, against {other}%.',
            move=label_of(move, self.view),
            chance=_percent(fmean(self.chances[move])),
            other=_percent(fmean(self.chances[other])),
        )
        return sentences(verdict, self.reason(move, other))

    def reason(self, move: object, other: object) -> str:
        """One sentence for `move`: an ending that tells them apart, the game's own, or scores."""
        own, others = (set(map(self.simulator.result, self.ends[each])) for each in (move, other))
        if own == {1} and None in others:
            return say("In every simulation, it ends the game and you win.")
        if others == {0} and None in own:
            return say("In every simulation, the other move lets the game end and you lose.")
        if self.tools.explain and (said := self.tools.explain(self.view, move, other, self.ends)):
            return as_printed(said)
        (score, *rivals), (others_score, *others_rivals) = self._scores(move), self._scores(other)
        if move == other or not rivals:
            return say("Looking ahead, your score averages {score}.", score=round(score, 1))
        return say(
            "Looking ahead, your score averages {score} and a rival's {rival},"
            " against {other} and {other_rival}.",
            score=round(score, 1),
            rival=round(fmean(rivals), 1),
            other=round(others_score, 1),
            other_rival=round(fmean(others_rivals), 1),
        )

    def _scores(self, move: object) -> list[float]:
        """Each seat's mean score where the simulations stopped, the mover's first."""
        by_seat = zip(*map(self.simulator.game.score, self.ends[move]), strict=True)
        means = [fmean(scores) for scores in by_seat]
        return [means.pop(self.simulator.seat), *means]
