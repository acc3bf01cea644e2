"""The look-up tables behind sets of cards."""

from hypothesis import given, strategies as st

from tabletop_rules.games.mythic_quests import DECK, cardset


@given(st.sets(st.sampled_from(range(55))))
def test_a_set_lists_its_cards_in_the_order_of_the_deck(places):
    listing = cardset.lister(range(55))
    assert listing(cardset.of(DECK[place] for place in places)) == tuple(sorted(places))


@given(*[st.sets(st.sampled_from(DECK))] * 2)
def test_sets_of_cards_behave_as_sets(one, other):
    a, b = cardset.of(one), cardset.of(other)
    assert set(cardset.cards(cardset.common(a, b))) == one & other
    assert set(cardset.cards(cardset.union(a, b))) == one | other
    assert set(cardset.cards(cardset.without(a, other))) == one - other
    assert set(cardset.cards(cardset.outside(a, b))) == set(DECK) - one - other
    assert {card for card in DECK if cardset.has(a, card)} == one
    assert cardset.size(a) == len(one)
