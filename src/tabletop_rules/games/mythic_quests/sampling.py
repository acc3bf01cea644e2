"""States that could lie behind a view."""

import attrs

from tabletop_rules.core.checks import check_seed

from . import cardset
from .cardset import KINGDOMS, CardSet
from .challenges import follow_kingdom
from .options import hand_size
from .pieces import DRAGON, TREASURE
from .seen import Voids, cards_in, declared_in
from .state import (
    Adventure,
    Challenge,
    PastChallenge,
    Quest,
    State,
    Table,
    Treasure,
    before_deal,
    before_play,
    make_past_challenge,
)
from .uniform_deals import Share, uniform_deal
from .views import View, challenges_finished, known_challenges, known_to_be_gone, sheet_log, voids


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view, uniform over the deals that agree with it."""
    past, last = known_challenges(view), view.last_challenge
    adventure = Adventure(
        options=view.options,
        hand_size=hand_size(len(view.scores), view.options),
        seed=check_seed(seed),
        fate=view.fate,
        gold=view.scores,
        threat=view.threat,
        sheet=sheet_log(view),
        last_challenge=None if past or not last else _as_past(last),
    )
    cards = cards_in(view.challenge)
    lead = view.lead_kingdom
    match view.phase:
        case "trump" | "over":
            return before_deal(adventure)
        case "boast":
            return before_play(_table(view, adventure, past).quest)
        case "declare":
            return State(_table(view, adventure, past), cards=cards, lead=lead)
        case "play":
            table = _table(view, adventure, past)
            hand = table.quest.dealt[(table.leader + len(cards)) % adventure.players]
            return State(table, follow_kingdom(hand, lead), cards, lead)


def _table(view: View, adventure: Adventure, past: tuple[Challenge, ...]) -> Table:
    gone = known_to_be_gone(view)
    lacking = view.recall.voids if view.recall else voids(adventure.players, past, view.challenge)
    hands, forgotten = _deal_unseen(view, gone, lacking, adventure.seed)
    remembered = cardset.of(played.card for challenge in past for played in challenge.cards)
    quest = Quest(adventure, view.trump, hands, set_aside=cardset.outside(remembered, *hands))
    spoken = (view.boasts[quest.boaster(place)] for place in range(adventure.players))
    return Table(
        quest=attrs.evolve(quest, boasts=tuple(wins for wins in spoken if wins is not None)),
        leader=view.challenge[0].seat if view.challenge else view.to_move or 0,
        unplayed=cardset.outside(gone, forgotten),
        winners=tuple(seat for seat, wins in enumerate(view.wins) for _ in range(wins)),
        history=tuple(map(_as_past, past)),
        treasure=Treasure(view.treasure, view.treasure_seat),
        declared=declared_in(view.challenge),
    )


def _as_past(challenge: Challenge) -> PastChallenge:
    leader, cards = challenge.cards[0].seat, challenge.cards
    return make_past_challenge(leader, cards_in(cards), declared_in(cards), challenge.winner)


def _deal_unseen(
    view: View, gone: CardSet, lacking: Voids, seed: int
) -> tuple[tuple[CardSet, ...], CardSet]:
    """Each seat's hand, with its card in this challenge, and the cards of forgotten challenges."""
    known = [view.hand if seat == view.seat else () for seat in range(len(lacking))]
    for played in view.challenge:
        known[played.seat] += (played.card,)
    seen = [cardset.of(cards) for cards in known]
    shares = [
        Share(
            size=0 if seat == view.seat else view.hand_sizes[seat],
            allowed=cardset.outside(*[KINGDOMS[kingdom] for kingdom in kingdoms]),
        )
        for seat, kingdoms in enumerate(lacking)
    ]
    forgotten = Share(
        size=len(lacking) * challenges_finished(view) - cardset.size(gone),
        allowed=cardset.without(cardset.ALL, (DRAGON, TREASURE)),
    )
    *drawn, also_gone = uniform_deal(cardset.outside(gone, *seen), [*shares, forgotten], seed)
    return tuple(map(cardset.union, seen, drawn)), also_gone
