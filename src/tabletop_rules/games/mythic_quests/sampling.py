"""States that could lie behind a view."""

import attrs

from tabletop_rules.core.checks import check_seed, check_view
from tabletop_rules.core.log import log_of
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import DRAGON, TREASURE, CardSet
from tabletop_rules.games.mythic_quests.dealing import Share, uniform_deal
from tabletop_rules.games.mythic_quests.options import hand_size
from tabletop_rules.games.mythic_quests.rules import next_to_play
from tabletop_rules.games.mythic_quests.state import (
    Adventure,
    Challenge,
    Quest,
    Settled,
    State,
    Table,
    before_deal,
    before_play,
)
from tabletop_rules.games.mythic_quests.views import View, voids


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view, uniform over the deals that agree with it."""
    check_view(view, View)
    past = _known_challenges(view)
    adventure = Adventure(
        view.options,
        hand_size(len(view.scores), view.options),
        check_seed(seed),
        view.fate,
        view.scores,
        view.threat,
        log_of(view.sheet),
        None if past or not view.last_challenge else _settled(view.last_challenge),
    )
    if view.trump is None:
        return before_deal(adventure)
    played = [p for cards in (*(c.cards for c in past), view.challenge) for p in cards]
    hands, gone = _hidden_cards(view, adventure, past)
    quest = Quest(
        adventure,
        view.trump,
        hands,
        declared=cardset.of(p.declared for p in played if p.declared),
        treasure=view.treasure,
        treasure_seat=view.treasure_seat,
    )
    spoken = (view.boasts[quest.boaster(place)] for place in range(adventure.players))
    quest = attrs.evolve(quest, boasts=tuple(wins for wins in spoken if wins is not None))
    if view.phase == "boast":
        return before_play(quest)
    leader = view.challenge[0].seat if view.challenge else view.to_move
    assert leader is not None
    winners = tuple(seat for seat, wins in enumerate(view.wins) for _ in range(wins))
    table = Table(quest, leader, cardset.ALL & ~gone, winners, tuple(map(_settled, past)))
    cards = cardset.singles(p.card for p in view.challenge)
    if view.phase == "declare":
        return State(table, cards, cardset.NONE)
    if not cards:
        return State(table, (), hands[leader])
    return next_to_play(table, cards)


def _settled(challenge: Challenge) -> Settled:
    seats = [played.seat for played in challenge.cards]
    cards = cardset.singles(played.card for played in challenge.cards)
    declared = cardset.of(played.declared for played in challenge.cards if played.declared)
    place = None if challenge.winner is None else seats.index(challenge.winner)
    return seats[0], cards, declared, place


def _known_challenges(view: View) -> tuple[Challenge, ...]:
    if view.recall:
        return view.recall.challenges
    last = view.last_challenge
    return (last,) if last and last.quest > len(view.sheet) else ()


def _hidden_cards(
    view: View, adventure: Adventure, past: tuple[Challenge, ...]
) -> tuple[tuple[CardSet, ...], CardSet]:
    """Each seat's hand, with its card in this challenge, and the cards of finished challenges."""
    hands = [cardset.NONE] * adventure.players
    if view.seat is not None:
        hands[view.seat] = cardset.of(view.hand)
    for played in view.challenge:
        hands[played.seat] |= played.card.bit
    gone = cardset.of(played.card for challenge in past for played in challenge.cards)
    # The table shows whether these two have fallen, even to a seat without recall.
    gone |= DRAGON if view.dragon_played else cardset.NONE
    gone |= TREASURE if view.treasure != "unplayed" else cardset.NONE
    fallen = adventure.players * (sum(view.wins) + view.dragon_played)
    forgotten = Share(fallen - cardset.size(gone), cardset.ALL & ~DRAGON & ~TREASURE)
    shares = [
        Share(
            0 if seat == view.seat else view.hand_sizes[seat],
            cardset.ALL & ~sum(cardset.KINGDOMS[kingdom] for kingdom in lacking),
        )
        for seat, lacking in enumerate(voids(adventure.players, past, view.challenge))
    ]
    unseen = cardset.ALL & ~gone & ~sum(hands)
    *drawn, also_gone = uniform_deal(unseen, [*shares, forgotten], adventure.seed)
    return tuple(map(sum, zip(hands, drawn, strict=True))), gone | also_gone
