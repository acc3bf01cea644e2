"""States that could lie behind a view."""

from typing import assert_never

import attrs

from tabletop_rules.core.checks import check_seed
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import KINGDOMS, CardSet
from tabletop_rules.games.mythic_quests.challenges import lead_kingdom
from tabletop_rules.games.mythic_quests.options import hand_size
from tabletop_rules.games.mythic_quests.pieces import DRAGON, TREASURE
from tabletop_rules.games.mythic_quests.rules import next_to_play
from tabletop_rules.games.mythic_quests.state import (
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
from tabletop_rules.games.mythic_quests.uniform_deals import Share, uniform_deal
from tabletop_rules.games.mythic_quests.view_checks import (
    check_fields,
    check_gives_back,
    check_quest,
    sheet_log,
)
from tabletop_rules.games.mythic_quests.views import (
    View,
    Voids,
    cards_in,
    challenges_finished,
    declared_in,
    voids,
)


def determinize(view: View, *, seed: int) -> State:
    """A state that gives back this view, uniform over the deals that agree with it."""
    check_fields(view)
    sheet, last = sheet_log(view), view.last_challenge
    on_show = (last,) if last and last.quest > sheet.length else ()
    past = view.recall.challenges if view.recall else on_show
    adventure = Adventure(
        options=view.options,
        hand_size=hand_size(len(view.scores), view.options),
        seed=check_seed(seed),
        fate=view.fate,
        gold=view.scores,
        threat=view.threat,
        sheet=sheet,
        last_challenge=None if past or not last else _as_past(last),
    )
    state = _sample(view, adventure, past)
    check_gives_back(view, state)
    return state


def _sample(view: View, adventure: Adventure, past: tuple[Challenge, ...]) -> State:
    cards, declared = cards_in(view.challenge), declared_in(view.challenge)
    lead = lead_kingdom(cards, declared)
    match view.phase:
        case "trump" | "over":
            return before_deal(adventure)
        case "boast":
            return before_play(_table(view, adventure, past).quest)
        case "declare":
            return State(_table(view, adventure, past), cards=cards, lead=lead)
        case "play":
            return next_to_play(_table(view, adventure, past), cards, declared, lead)
        case _:
            assert_never(view.phase)


def _table(view: View, adventure: Adventure, past: tuple[Challenge, ...]) -> Table:
    gone = _known_to_be_gone(view, past)
    lacking = voids(adventure.players, past, view.challenge)
    check_quest(view, past, gone, lacking)
    hands, forgotten = _deal_unseen(view, gone, lacking, adventure.seed)
    quest = Quest(adventure, view.trump, hands)
    spoken = (view.boasts[quest.boaster(place)] for place in range(adventure.players))
    return Table(
        quest=attrs.evolve(quest, boasts=tuple(wins for wins in spoken if wins is not None)),
        leader=view.challenge[0].seat if view.challenge else view.to_move or 0,
        unplayed=cardset.outside(gone, forgotten),
        winners=tuple(seat for seat, wins in enumerate(view.wins) for _ in range(wins)),
        history=tuple(map(_as_past, past)),
        treasure=Treasure(view.treasure, view.treasure_seat),
    )


def _as_past(challenge: Challenge) -> PastChallenge:
    leader, cards = challenge.cards[0].seat, challenge.cards
    return make_past_challenge(leader, cards_in(cards), declared_in(cards), challenge.winner)


def _known_to_be_gone(view: View, past: tuple[Challenge, ...]) -> CardSet:
    gone = [played.card for challenge in past for played in challenge.cards]
    # The table shows whether these two have fallen, even to a seat without recall.
    if view.dragon_played:
        gone.append(DRAGON)
    if view.treasure != "unplayed":
        gone.append(TREASURE)
    return cardset.of(gone)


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
