"""A stand-in set of cards. It is not the publisher's: docs/penyu_quest.md says what is invented."""

from typing import Final

from tabletop_rules.games.penyu_quest.components import Components
from tabletop_rules.games.penyu_quest.pieces import Action, City, Experience, Transport, Travel

# City, state, transport, cost, points.
_CITIES: tuple[tuple[str, str, Transport, int, int], ...] = (
    ("Kangar", "perlis", "bus", 200, 3),
    ("Arau", "perlis", "train", 200, 3),
    ("Alor Setar", "kedah", "train", 300, 4),
    ("Langkawi", "kedah", "flight", 300, 5),
    ("Penang", "penang", "motorbike", 300, 4),
    ("Butterworth", "penang", "taxi", 200, 3),
    ("Ipoh", "perak", "train", 400, 4),
    ("Taiping", "perak", "bus", 300, 3),
    ("Kota Bharu", "kelantan", "bus", 300, 4),
    ("Tumpat", "kelantan", "train", 200, 3),
    ("Kuala Terengganu", "terengganu", "taxi", 400, 4),
    ("Kuala Besut", "terengganu", "bus", 500, 5),
    ("Kuantan", "pahang", "motorbike", 300, 3),
    ("Cameron Highlands", "pahang", "motorbike", 400, 5),
    ("Johor Bahru", "johor", "train", 400, 4),
    ("Mersing", "johor", "bus", 300, 4),
    ("Melaka City", "melaka", "bus", 500, 5),
    ("Ayer Keroh", "melaka", "taxi", 200, 3),
    ("Seremban", "negeri-sembilan", "train", 200, 3),
    ("Port Dickson", "negeri-sembilan", "motorbike", 300, 4),
    ("Shah Alam", "selangor", "taxi", 200, 3),
    ("Kuala Selangor", "selangor", "motorbike", 300, 4),
    ("Kuala Lumpur", "kuala-lumpur", "train", 500, 5),
    ("Putrajaya", "putrajaya", "taxi", 300, 4),
    ("Kota Kinabalu", "sabah", "flight", 400, 5),
    ("Sandakan", "sabah", "bus", 400, 5),
    ("Kuching", "sarawak", "taxi", 400, 5),
    ("Miri", "sarawak", "motorbike", 400, 4),
)

# Two things to do in or from each City, with their points.
_EXPERIENCES = {
    "Kangar": (("Kelam Cave Walk", 2), ("Harumanis Mango Tasting", 1)),
    "Arau": (("Arau Royal Gallery", 2), ("Arau State Mosque", 1)),
    "Alor Setar": (("Zahir Mosque", 2), ("Paddy Museum", 1)),
    "Langkawi": (("Langkawi Sky Bridge", 3), ("Kilim Mangrove Cruise", 2)),
    "Penang": (("George Town Street Art", 2), ("Penang Hill Funicular", 2)),
    "Butterworth": (("Penang Ferry Crossing", 1), ("Penang Bird Park", 2)),
    "Ipoh": (("Ipoh White Coffee", 1), ("Perak Cave Temple", 2)),
    "Taiping": (("Taiping Lake Gardens", 2), ("Taiping Night Safari", 2)),
    "Kota Bharu": (("Siti Khadijah Market", 2), ("Wau Kite Making", 1)),
    "Tumpat": (("Wat Photivihan", 2), ("Sri Tujuh Beach", 1)),
    "Kuala Terengganu": (("Crystal Mosque", 2), ("Keropok Lekor Stall", 1)),
    "Kuala Besut": (("Perhentian Turtle Snorkel", 3), ("Bukit Keluang Hike", 2)),
    "Kuantan": (("Teluk Cempedak Beach", 1), ("Sungai Lembing Sunrise", 2)),
    "Cameron Highlands": (("Tea Plantation Tour", 2), ("Mossy Forest Trek", 3)),
    "Johor Bahru": (("Sultan Abu Bakar Mosque", 2), ("Laksa Johor Lunch", 1)),
    "Mersing": (("Rawa Island Snorkel", 3), ("Air Papan Beach", 1)),
    "Melaka City": (("Jonker Street Night Market", 2), ("A Famosa Gate", 3)),
    "Ayer Keroh": (("Melaka Zoo", 2), ("Melaka Botanical Garden", 1)),
    "Seremban": (("Seremban Siew Pau", 1), ("Minangkabau Houses", 2)),
    "Port Dickson": (("Blue Lagoon Swim", 2), ("Army Museum", 1)),
    "Shah Alam": (("Blue Mosque", 2), ("National Botanic Garden", 2)),
    "Kuala Selangor": (("Firefly Boat Ride", 3), ("Bukit Melawati Tram", 1)),
    "Kuala Lumpur": (("Petronas Twin Towers", 3), ("Jalan Alor Supper", 2)),
    "Putrajaya": (("Putra Mosque", 2), ("Putrajaya Lake Cruise", 2)),
    "Kota Kinabalu": (("Mount Kinabalu Climb", 3), ("Tanjung Aru Sunset", 2)),
    "Sandakan": (("Sepilok Orangutans", 3), ("Turtle Islands Hatchery", 3)),
    "Kuching": (("Bako National Park", 3), ("Sarawak Laksa Breakfast", 1)),
    "Miri": (("Niah Caves", 3), ("Canada Hill Lookout", 1)),
}

_BY_LAND: tuple[Transport, ...] = ("bus", "motorbike", "train", "taxi")

STAND_IN: Final = Components(
    cities=[
        City(name=name, state=state, transport=transport, cost=cost, points=points)
        for name, state, transport, cost, points in _CITIES
    ],
    experiences=[
        Experience(name=name, state=state, city=city, points=points)
        for city, state, *_ in _CITIES
        for name, points in _EXPERIENCES[city]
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
