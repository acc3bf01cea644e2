"""The Ally, the Dragon and the Treasure."""

from .moves import Declare
from .options import Options
from .pieces import ACE, ALLY, DECK, DRAGON, TREASURE, Card
from .state import Treasure, TreasureStatus


def ally_may_be(card: Card, options: Options) -> bool:
    """The Ally is any card of a kingdom, held, played or not. An Ace needs `ally_ace`."""
    return card.kingdom is not None and (options.ally_ace or card.rank != ACE)


_WITH_ACES, _WITHOUT_ACES = (
    tuple(Declare(card) for card in DECK if ally_may_be(card, options))
    for options in (Options(ally_ace=True), Options(ally_ace=False))
)


def declare_moves(options: Options) -> tuple[Declare, ...]:
    return _WITH_ACES if options.ally_ace else _WITHOUT_ACES


def as_declared(cards: tuple[Card, ...], declared: Card) -> tuple[Card, ...]:
    """The cards as they count: the Ally is the card that it was declared to be."""
    return tuple([declared if card is ALLY else card for card in cards])


def ally_tie(*, ally: int, real: int, options: Options) -> int:
    """Of the Ally's place in a challenge and that of the card it copies, the one that wins."""
    match options.ally_tie:
        case "first_played":
            return min(ally, real)
        case "real_card":
            return real
        case "ally":
            return ally


def dragon_wins(options: Options) -> bool:
    """Whether the Dragon beats every card. All that it wins is the lead."""
    match options.dragon:
        case "wins":
            return True
        case "cannot_win":
            return False


def is_scored(cards: tuple[Card, ...]) -> bool:
    """Nobody scores a challenge that holds the Dragon."""
    return DRAGON not in cards


def treasure_at_stake(cards: tuple[Card, ...], status: TreasureStatus, options: Options) -> bool:
    """Whether the Treasure goes with the challenge that holds these cards."""
    match options.treasure:
        case "same_challenge":
            return TREASURE in cards
        case "next_challenge":
            return status == "waiting"


def treasure_after(
    cards: tuple[Card, ...], status: TreasureStatus, options: Options, *, winner: int, last: bool
) -> Treasure:
    """Where a challenge leaves a Treasure that was played in it, or was waiting for it."""
    if treasure_at_stake(cards, status, options):
        return Treasure("won", winner) if is_scored(cards) else Treasure("lost")
    return Treasure("lost" if last else "waiting")
