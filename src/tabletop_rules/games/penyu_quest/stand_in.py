"""A stand-in set of cards. It is not the publisher's: docs/penyu_quest.md says what is invented."""

from typing import Final

from tabletop_rules.games.penyu_quest.components import Components
from tabletop_rules.games.penyu_quest.pieces import Action, City, Experience, Transport, Travel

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

# Two things to do in or from each City, with their points.
_POINTS_BY_CITY = {
    "Kangar": {"Kelam Cave Walk": 2, "Harumanis Mango Tasting": 1},
    "Arau": {"Arau Royal Gallery": 2, "Arau State Mosque": 1},
    "Alor Setar": {"Zahir Mosque": 2, "Paddy Museum": 1},
    "Langkawi": {"Langkawi Sky Bridge": 3, "Kilim Mangrove Cruise": 2},
    "Penang": {"George Town Street Art": 2, "Penang Hill Funicular": 2},
    "Butterworth": {"Penang Ferry Crossing": 1, "Penang Bird Park": 2},
    "Ipoh": {"Ipoh White Coffee": 1, "Perak Cave Temple": 2},
    "Taiping": {"Taiping Lake Gardens": 2, "Taiping Night Safari": 2},
    "Kota Bharu": {"Siti Khadijah Market": 2, "Wau Kite Making": 1},
    "Tumpat": {"Wat Photivihan": 2, "Sri Tujuh Beach": 1},
    "Kuala Terengganu": {"Crystal Mosque": 2, "Keropok Lekor Stall": 1},
    "Kuala Besut": {"Perhentian Turtle Snorkel": 3, "Bukit Keluang Hike": 2},
    "Kuantan": {"Teluk Cempedak Beach": 1, "Sungai Lembing Sunrise": 2},
    "Cameron Highlands": {"Tea Plantation Tour": 2, "Mossy Forest Trek": 3},
    "Johor Bahru": {"Sultan Abu Bakar Mosque": 2, "Laksa Johor Lunch": 1},
    "Mersing": {"Rawa Island Snorkel": 3, "Air Papan Beach": 1},
    "Melaka City": {"Jonker Street Night Market": 2, "A Famosa Gate": 3},
    "Ayer Keroh": {"Melaka Zoo": 2, "Melaka Botanical Garden": 1},
    "Seremban": {"Seremban Siew Pau": 1, "Minangkabau Houses": 2},
    "Port Dickson": {"Blue Lagoon Swim": 2, "Army Museum": 1},
    "Shah Alam": {"Blue Mosque": 2, "National Botanic Garden": 2},
    "Kuala Selangor": {"Firefly Boat Ride": 3, "Bukit Melawati Tram": 1},
    "Kuala Lumpur": {"Petronas Twin Towers": 3, "Jalan Alor Supper": 2},
    "Putrajaya": {"Putra Mosque": 2, "Putrajaya Lake Cruise": 2},
    "Kota Kinabalu": {"Mount Kinabalu Climb": 3, "Tanjung Aru Sunset": 2},
    "Sandakan": {"Sepilok Orangutans": 3, "Turtle Islands Hatchery": 3},
    "Kuching": {"Bako National Park": 3, "Sarawak Laksa Breakfast": 1},
    "Miri": {"Niah Caves": 3, "Canada Hill Lookout": 1},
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
        Action(name="Lucky Draw Winner", effect="draw_and_discard", draw=3, discard=3, count=4),
        Action(name="Public Holiday", effect="extra_actions", actions=2, count=4),
        Action(name="Lost and Found", effect="salvage", count=4),
        Action(name="Traffic Jam", effect="delay", count=4),
        Action(name="Cheeky Monkeys", effect="forced_discard", discard=2, count=4),
    ],
)
"""The default cards: real places with invented numbers. Not the publisher's."""
