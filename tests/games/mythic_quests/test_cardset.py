"""The look-up tables behind sets of cards."""

from hypothesis import given
from hypothesis import strategies as st

from tabletop_rules.games.mythic_quests import DECK, cardset


@given(st.sets(st.sampled_from(range(55))))
def test_a_set_lists_its_cards_in_the_order_of_the_deck(places):
    listing = cardset.lister(range(55))
    assert listing(cardset.of(DECK[place] for place in places)) == tuple(sorted(places))
