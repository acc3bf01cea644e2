"""Setting up: the deal."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.checks import check_seed, given_or_default
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.text import counted, shown
from tabletop_rules.games.penyu_quest.box import Box
from tabletop_rules.games.penyu_quest.options import Options, checked
from tabletop_rules.games.penyu_quest.pieces import HAND_SIZE
from tabletop_rules.games.penyu_quest.scoring import journey
from tabletop_rules.games.penyu_quest.setups import Setup
from tabletop_rules.games.penyu_quest.state import Cards, State, Table
from tabletop_rules.games.penyu_quest.turns import TO_DRAW


def new_game(
    players: int, *, seed: int, options: Options | None = None, setup: Setup | None = None
) -> State:
    """The first state: everyone holds six cards, and the first player is to draw."""
    players, options = checked(players, options)
    seed = check_seed(seed)
    setup = given_or_default("setup", setup, Setup)
    box = options.components._box
    with Checker() as check:
        hands = check.seated("setup.hands", setup.hands, players, ())
        face_up = check.seated("setup.face_up", setup.face_up, players, ())
        rest = _unplaced(check, setup, box)
        _check_face_up(check, face_up, box)
        wanted = players * HAND_SIZE - sum(map(len, hands)) + (0 if setup.deck else 1)
        if len(rest) < wanted:
            why = f"leaves {counted(len(rest), 'card')}; the deal and the first draw need {wanted}"
            check.fault("setup", why)
    rest = shuffled(rest, seed, 0)
    dealt = []
    for hand in hands:
        wanted = HAND_SIZE - len(hand)
        dealt.append(tuple(sorted(hand + rest[:wanted])))
        rest = rest[wanted:]
    return State(
        Table(options, seed, tuple(journey(cards, options) for cards in face_up)),
        TO_DRAW[options.first_player],
        hands=tuple(dealt),
        known=((),) * players,
        deck=setup.deck + rest,
        discard=setup.discard,
        permanent=setup.permanent_discard,
        delays=(0,) * players,
        rounds=0,
    )


def _unplaced(check: Checker, setup: Setup, box: Box) -> Cards:
    """The cards that the setup leaves to the seed, in the order of their ids."""
    left = Counter(box.deck)
    for where, cards in chain(
        ((f"hands[{seat}]", cards) for seat, cards in enumerate(setup.hands)),
        ((f"face_up[{seat}]", cards) for seat, cards in enumerate(setup.face_up)),
        ((pile, getattr(setup, pile)) for pile in ("deck", "discard", "permanent_discard")),
    ):
        for place, card in enumerate(cards):
            at = f"setup.{where}[{place}]"
            check.known(at, card, box.pieces, "a card of this set")
            left[card] -= 1
            if left[card] == -1 and card in box.pieces:
                check.fault(at, f"the set has only {box.pieces[card].count} of {shown(card)}")
    return tuple(left.elements())


def _check_face_up(check: Checker, face_up: Sequence[Cards], box: Box) -> None:
    for seat, cards in enumerate(face_up):
        regions = {box.regions[card] for card in cards if card in box.cities}
        for place, card in enumerate(cards):
            at = f"setup.face_up[{seat}][{place}]"
            if card in box.travel or card in box.actions:
                check.fault(at, f"only Cities and Experiences lie face up, not {shown(card)}")
            elif card in box.experiences and box.regions[card] not in regions:
                check.fault(at, f"{shown(card)} needs a City of the {box.regions[card]} region")
