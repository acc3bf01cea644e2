"""What the cards in one hand are good for."""

from collections.abc import Sequence
from typing import assert_never

from ..claims import best_ride, carries, money, money_beside
from ..experiences import experience_points, meets_regional_rule
from ..options import Options
from ..pieces import Action, Card, City, Experience, Travel


class Hand:
    """One seat's cards, judged beside those that it has face up."""

    def __init__(self, cards: Sequence[Card], face_up: Sequence[Card], options: Options) -> None:
        self.box = box = options.components.box
        self.face_up, self.transport_pays = face_up, options.transport_pays
        self.regions = {box.cities[card].region for card in face_up if card in box.cities}
        self.wallet: list[Travel] = []
        self.cities: list[City] = []
        self.experiences: list[Experience] = []
        self.actions: list[Action] = []
        for card in cards:
            piece = box.pieces[card]
            if isinstance(piece, Experience):
                self.experiences.append(piece)
            elif isinstance(piece, Travel):
                self.wallet.append(piece)
            elif isinstance(piece, City):
                self.cities.append(piece)
            elif isinstance(piece, Action):
                self.actions.append(piece)
            else:
                assert_never(piece)

    def points(self, experience: Experience) -> int:
        """What an Experience would score now."""
        if not meets_regional_rule(experience, self.regions):
            return 0
        return experience_points(experience, self.face_up)

    def opened_by(self, city: City) -> list[Experience]:
        """The Experiences in hand that are waiting for such a City."""
        if city.region in self.regions:
            return []
        return [card for card in self.experiences if meets_regional_rule(card, (city.region,))]

    def prize(self, city: City) -> float:
        """A City's points, and something for the Experiences that it opens up."""
        if city.region in self.regions:
            return city.points
        return city.points + 2 + sum([card.points for card in self.opened_by(city)])

    def readiness(self, city: City) -> float:
        """From near 0, to 1 when the City can be claimed."""
        ride = best_ride(city.transport, self.wallet, self.transport_pays) if self.wallet else None
        funds = money_beside(ride, self.wallet, self.transport_pays) if ride else money(self.wallet)
        cards_short = max(city.cost - funds, 0) / 200 + (0 if ride else 1.5)
        return 1 / (1 + cards_short)

    def keep(self, card: Card) -> float:
        """How much it would miss this card."""
        piece = self.box.pieces[card]
        if isinstance(piece, Experience):
            if points := self.points(piece):
                return 2 + points
            hoped = meets_regional_rule(piece, [city.region for city in self.cities])
            return piece.points * (0.25 if hoped else 0.02)
        if isinstance(piece, Travel):
            is_ride = any(carries(piece, city.transport) for city in self.cities)
            return 0.7 + piece.value / 300 + (1.2 if is_ride else 0) - 0.15 * len(self.wallet)
        if isinstance(piece, City):
            return 0.45 * self.prize(piece) * self.readiness(piece)
        if isinstance(piece, Action):
            return 0.9
        assert_never(piece)
