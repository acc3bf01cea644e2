"""A stand-in set of cards. It is not the publisher's: docs/penyu_quest.md says what is invented."""

from typing import Final

from tabletop_rules.core.phrases import say

from .components import Components
from .pieces import Action, City, Experience, Transport, Travel

_CITIES = (
    City(name="Kangar", state="perlis", transport="bus", cost=200, points=3),
    City(name="Arau", state="perlis", transport="train", cost=200, points=3),
    City(name="Alor Setar", state="kedah", transport="train", cost=300, points=4),
    City(name="Langkawi", state="kedah", transport="flight", cost=300, points=5),
    City(name="Penang", state="penang", transport="motorbike", cost=300, points=4),
    City(name="Butterworth", state="penang", transport="taxi", cost=200, points=3),
    City(name="Ipoh", state="perak", transport="train", cost=400, points=4),
    City(name="Taiping", state="perak", transport="bus", cost=300, points=3),
    City(name="Kota Bharu", state="kelantan", transport="bus", cost=300, points=4),
    City(name="Tumpat", state="kelantan", transport="train", cost=200, points=3),
    City(name="Kuala Terengganu", state="terengganu", transport="taxi", cost=400, points=4),
    City(name="Kuala Besut", state="terengganu", transport="bus", cost=500, points=5),
    City(name="Kuantan", state="pahang", transport="motorbike", cost=300, points=3),
    City(name="Cameron Highlands", state="pahang", transport="motorbike", cost=400, points=5),
    City(name="Johor Bahru", state="johor", transport="train", cost=400, points=4),
    City(name="Mersing", state="johor", transport="bus", cost=300, points=4),
    City(name="Melaka City", state="melaka", transport="bus", cost=500, points=5),
    City(name="Ayer Keroh", state="melaka", transport="taxi", cost=200, points=3),
    City(name="Seremban", state="negeri-sembilan", transport="train", cost=200, points=3),
    City(name="Port Dickson", state="negeri-sembilan", transport="motorbike", cost=300, points=4),
    City(name="Shah Alam", state="selangor", transport="taxi", cost=200, points=3),
    City(name="Kuala Selangor", state="selangor", transport="motorbike", cost=300, points=4),
    City(name="Kuala Lumpur", state="kuala-lumpur", transport="train", cost=500, points=5),
    City(name="Putrajaya", state="putrajaya", transport="taxi", cost=300, points=4),
    City(name="Kota Kinabalu", state="sabah", transport="flight", cost=400, points=5),
    City(name="Sandakan", state="sabah", transport="bus", cost=400, points=5),
    City(name="Kuching", state="sarawak", transport="taxi", cost=400, points=5),
    City(name="Miri", state="sarawak", transport="motorbike", cost=400, points=4),
)

# Two things to do in or from each City, with their points. `say` puts a name in the catalogue.
_POINTS_BY_CITY: Final[dict[str, dict[str, int]]] = {
    "Kangar": {say("Kelam Cave Walk"): 2, say("Harumanis Mango Tasting"): 1},
    "Arau": {say("Arau Royal Gallery"): 2, say("Arau State Mosque"): 1},
    "Alor Setar": {say("Zahir Mosque"): 2, say("Paddy Museum"): 1},
    "Langkawi": {say("Langkawi Sky Bridge"): 3, say("Kilim Mangrove Cruise"): 2},
    "Penang": {say("George Town Street Art"): 2, say("Penang Hill Funicular"): 2},
    "Butterworth": {say("Penang Ferry Crossing"): 1, say("Penang Bird Park"): 2},
    "Ipoh": {say("Ipoh White Coffee"): 1, say("Perak Cave Temple"): 2},
    "Taiping": {say("Taiping Lake Gardens"): 2, say("Taiping Night Safari"): 2},
    "Kota Bharu": {say("Siti Khadijah Market"): 2, say("Wau Kite Making"): 1},
    "Tumpat": {"Wat Photivihan": 2, say("Sri Tujuh Beach"): 1},
    "Kuala Terengganu": {say("Crystal Mosque"): 2, say("Keropok Lekor Stall"): 1},
    "Kuala Besut": {say("Perhentian Turtle Snorkel"): 3, say("Bukit Keluang Hike"): 2},
    "Kuantan": {say("Teluk Cempedak Beach"): 1, say("Sungai Lembing Sunrise"): 2},
    "Cameron Highlands": {say("Tea Plantation Tour"): 2, say("Mossy Forest Trek"): 3},
    "Johor Bahru": {say("Sultan Abu Bakar Mosque"): 2, say("Laksa Johor Lunch"): 1},
    "Mersing": {say("Rawa Island Snorkel"): 3, say("Air Papan Beach"): 1},
    "Melaka City": {say("Jonker Street Night Market"): 2, say("A Famosa Gate"): 3},
    "Ayer Keroh": {say("Melaka Zoo"): 2, say("Melaka Botanical Garden"): 1},
    "Seremban": {say("Seremban Siew Pau"): 1, say("Minangkabau Houses"): 2},
    "Port Dickson": {say("Blue Lagoon Swim"): 2, say("Army Museum"): 1},
    "Shah Alam": {say("Blue Mosque"): 2, say("National Botanic Garden"): 2},
    "Kuala Selangor": {say("Firefly Boat Ride"): 3, say("Bukit Melawati Tram"): 1},
    "Kuala Lumpur": {say("Petronas Twin Towers"): 3, say("Jalan Alor Supper"): 2},
    "Putrajaya": {say("Putra Mosque"): 2, say("Putrajaya Lake Cruise"): 2},
    "Kota Kinabalu": {say("Mount Kinabalu Climb"): 3, say("Tanjung Aru Sunset"): 2},
    "Sandakan": {say("Sepilok Orangutans"): 3, say("Turtle Islands Hatchery"): 3},
    "Kuching": {say("Bako National Park"): 3, say("Sarawak Laksa Breakfast"): 1},
    "Miri": {say("Niah Caves"): 3, say("Canada Hill Lookout"): 1},
}

_BY_LAND: tuple[Transport, ...] = ("bus", "motorbike", "train", "taxi")

STAND_IN: Final = Components(
    cities=_CITIES,
    experiences=[
        Experience(name=name, state=city.state, city=city.name, points=points)
        for city in _CITIES
        for name, points in _POINTS_BY_CITY[city.name].items()
    ],
    travel=[
        *(Travel(transport=t, value=value, count=3) for t in _BY_LAND for value in (100, 200, 300)),
        Travel(transport="flight", value=200),
        Travel(transport="flight", value=300),
    ],
    actions=[
        Action(
            name=say("Lucky Draw Winner"), effect="draw_and_discard", draw=3, discard=3, count=4
        ),
        Action(name=say("Public Holiday"), effect="extra_actions", actions=2, count=4),
        Action(name=say("Lost and Found"), effect="salvage", count=4),
        Action(name=say("Traffic Jam"), effect="delay", count=4),
        Action(name=say("Cheeky Monkeys"), effect="forced_discard", discard=2, count=4),
    ],
)
"""The default cards: real places with invented numbers. Not the publisher's."""
