"""Games of every shape: small random sets of cards, with any options and players."""

from hypothesis import strategies as st

from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import small_set

STATES = st.sampled_from(["penang", "perak", "sabah"])
TRANSPORTS = st.sampled_from(["bus", "taxi", "flight"])
FEW = st.integers(1, 3)
EFFECTS = st.one_of(
    st.fixed_dictionaries({"effect": st.sampled_from(["salvage", "delay"])}),
    st.fixed_dictionaries({"effect": st.just("extra_actions"), "actions": st.integers(1, 7)}),
    st.fixed_dictionaries({"effect": st.just("forced_discard"), "discard": st.integers(1, 7)}),
    st.fixed_dictionaries(
        {"effect": st.just("draw_and_discard"), "draw": FEW, "discard": st.integers(0, 9)}
    ),
)


@st.composite
def small_sets(draw, players):
    cities = [
        game.City(
            name=f"city-{number}",
            state=draw(STATES),
            transport=draw(TRANSPORTS),
            cost=draw(st.integers(1, 5)),
            points=draw(FEW),
            count=draw(FEW),
        )
        for number in range(draw(st.integers(1, 4)))
    ]
    experiences = [
        game.Experience(name=f"in-{city.name}", state=city.state, city=city.name, points=draw(FEW))
        for city in cities
    ]
    experiences.append(game.Experience(name="anywhere", state=draw(STATES), points=1, count=2))
    actions = [
        game.Action(name=f"action-{number}", count=draw(FEW), **effect)
        for number, effect in enumerate(draw(st.lists(EFFECTS, max_size=5)))
    ]
    travel = [
        game.Travel(transport=transport, value=value, count=draw(FEW))
        for transport, value in [("flight", 2), ("bus", 1), ("bus", 3), ("taxi", 2)]
    ]
    others = sum(card.count for card in cities + experiences + actions + travel)
    trains = max(6 * players + 1 - others, 1) + draw(st.integers(0, 12))
    travel.append(game.Travel(transport="train", value=1, count=trains))
    return game.Components(cities=cities, experiences=experiences, travel=travel, actions=actions)


@st.composite
def tables(draw):
    """Players, options and a seed."""
    players = draw(st.integers(2, 5))
    cards = draw(st.sampled_from([None, None, small_set(postcards=1), game.STAND_IN]))
    cards = cards or draw(small_sets(players))
    ending = draw(st.sampled_from(["time", "points", "cities", "deck"]))
    points = draw(st.integers(1, min(30, sum(c.points for c in cards.cities) + 4)))
    cities = draw(st.integers(1, min(4, len(cards.cities))))
    options = game.Options(
        ending=ending,
        **{"points": {"target_points": points}, "cities": {"target_cities": cities}}.get(
            ending, {}
        ),
        rounds=draw(st.none() | st.integers(1, 6)) if ending == "time" else None,
        transport_pays=draw(st.booleans()),
        doubling=draw(st.sampled_from(["live", "when_played"])),
        first_player=draw(st.integers(0, players - 1)),
        components=cards,
    )
    return players, options, draw(st.integers(0, 2**256 - 1))
