"""Rules of thumb for Mythic Quests: boast what the hand is worth, then win exactly that."""

from collections.abc import Sequence
from typing import Final, assert_never

from tabletop_rules.bots.base import Style, any_of
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import (
    ALLY,
    DRAGON,
    TREASURE,
    Card,
    Kingdom,
    Move,
    Options,
    View,
)
from tabletop_rules.games.mythic_quests.jokers import is_scored, treasure_at_stake
from tabletop_rules.games.mythic_quests.scoring import earnings, threat_gained, treasure_reward
from tabletop_rules.games.mythic_quests.state import adventure_of, make_played
from tabletop_rules.games.mythic_quests.views import cards_in, winning_seat


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    match view.phase:
        case "boast":
            wins = _boast(view)
            return min(moves, key=lambda m: abs(m.wins - wins) if isinstance(m, game.Boast) else 0)
        case "play" | "declare":
            cards = [move for move in moves if isinstance(move, game.Play | game.Declare)]
            wanted = _wants_this_challenge(view)
            return max(cards, key=lambda move: _merit(view, move.card, wanted), default=moves[0])
        case "trump" | "over":
            return any_of(moves, seed)  # The trump is chosen before the deal, so any will do.
        case _:
            assert_never(view.phase)


def _threat_cost(options: Options) -> float:
    """A Threat costs its share of the penalty in the end, unless the game ends first."""
    return 0.6 * options.threat_penalty / options.threat_limit


def _worth(boast: int, wins: int, options: Options) -> float:
    """In gold, what a quest that ends so is worth."""
    return earnings(boast, wins, options) - _threat_cost(options) * threat_gained(boast, wins)


def _daring(options: Options) -> float:
    """From 0 to 1: how much worse it is to boast one win too few than one too many."""
    over, short = _worth(1, 2, options), _worth(3, 2, options)
    plain = _worth(2, 2, options) - options.exact_bonus  # Either mistake loses the bonus.
    return (plain - over) / (2 * plain - over - short)


_USUAL_DARING: Final = _daring(Options())


def _strength(card: Card, trump: Kingdom | None) -> float:
    """About the chance that one other player fails to beat this card."""
    if card.kingdom is None:
        return 1.0 if card == ALLY else 0.0
    height = (card.rank - 1) / 13
    return 0.62 + 0.38 * height if card.kingdom is trump else 0.9 * height


def _boast(view: View) -> int:
    players = len(view.scores)

    def worth(cards: Sequence[Card]) -> float:
        return sum([_strength(card, view.trump) ** (players - 1) for card in cards])

    # Scaled so that an average hand expects its share of the challenges.
    expected = worth(view.hand) * len(game.DECK) / (players * worth(game.DECK))
    # Falling short usually costs most, so round down. House rules move the balance.
    return int(expected * 0.92 + 0.15 + 3 * (_daring(view.options) - _USUAL_DARING))


def _wants_this_challenge(view: View) -> bool:
    assert view.seat is not None
    cards, options = cards_in(view.challenge), view.options
    boast, wins = view.boasts[view.seat] or 0, view.wins[view.seat]
    if not is_scored(cards):
        return False
    gain = _worth(boast, wins + 1, options) - _worth(boast, wins, options)
    if treasure_at_stake(cards, view.treasure, options):
        gain += treasure_reward(boast, wins + 1, options)
    return wins < boast or gain > 0


def _chance(view: View, card: Card) -> float:
    """About the chance that playing or declaring this card wins the challenge."""
    if card.kingdom is None:
        return _strength(card, view.trump)
    assert view.seat is not None
    if view.phase == "declare":
        challenge = (*view.challenge[:-1], make_played(view.seat, ALLY, declared=card))
    else:
        challenge = (*view.challenge, make_played(view.seat, card))
    if winning_seat(view, challenge) != view.seat:
        return 0.0
    return _strength(card, view.trump) ** (len(view.scores) - len(challenge))


def _merit(view: View, card: Card, wanted: bool) -> float:
    chance = _chance(view, card)
    cost = 0.0 if view.phase == "declare" else _strength(card, view.trump)
    prized = view.options.treasure_gold > 0
    if (
        card == DRAGON
        and prized
        and treasure_at_stake(cards_in(view.challenge), view.treasure, view.options)
    ):
        return 0.5  # If it cannot win the Treasure, nobody shall.
    if card == TREASURE and prized:
        return -2.0  # It is a gift to another seat, so it goes last.
    if wanted:
        return chance - 0.6 * cost
    if card.kingdom is None:
        return -0.1  # Each can duck any challenge, so it is kept until nothing else will.
    assert view.seat is not None
    still_to_win = (view.boasts[view.seat] or 0) > view.wins[view.seat]
    return -cost if still_to_win else 0.3 * cost - chance


def _quest_is_over(start: game.State, state: game.State) -> bool:
    return adventure_of(state).quest_number > adventure_of(start).quest_number


def _standing(state: game.State) -> list[float]:
    adventure = adventure_of(state)
    options, cost = adventure.options, _threat_cost(adventure.options)
    clear_lead = max(
        2 * earnings(1, 1, options), options.treasure_gold, options.shortfall_penalty, cost
    )
    seats = zip(adventure.gold, adventure.threat, strict=True)
    return [(gold - cost * threat) / clear_lead for gold, threat in seats]


STYLE: Final = Style(choose=choose, at_rest=_quest_is_over, standing=_standing, caution=0.5)
