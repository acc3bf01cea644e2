"""A naive model of Penyu Quest, written apart from the engine so that each checks the other."""

REGIONS = [
    {"perlis", "kedah", "penang", "perak"},
    {"kelantan", "terengganu", "pahang"},
    {"johor", "melaka", "negeri-sembilan"},
    {"selangor", "kuala-lumpur", "putrajaya"},
    {"sabah", "sarawak"},
]


class Model:
    def __init__(
        self, players, options, hands, deck, discard, permanent_discard, face_up, reshuffle
    ):
        parts = options["components"]
        self.cities = {card["id"]: card for card in parts["cities"]}
        self.experiences = {card["id"]: card for card in parts["experiences"]}
        self.travel = {f"{card['transport']}-{card['value']}": card for card in parts["travel"]}
        self.actions = {card["id"]: card for card in parts["actions"]}
        self.players = players
        self.options = options
        self.hands = [list(hand) for hand in hands]
        self.deck = list(deck)
        self.discard = list(discard)
        self.permanent_discard = list(permanent_discard)
        self.face_up = [list(cards) for cards in face_up]
        self.reshuffle = reshuffle
        self.delays = [0] * players
        self.rounds = 0
        self.reason = None
        self.to_move = options["first_player"]
        # The game is a generator that pauses at each choice, so a turn reads from top to bottom.
        self.script = self.game()
        self.offered = next(self.script)

    def legal(self):
        return set(self.offered)

    def play(self, text):
        if text not in self.offered:
            raise ValueError(f"illegal move: {text}")
        self.offered = self.script.send(text.split())

    def owned(self, seat):
        return [card for card in self.face_up[seat] if card in self.cities]

    def points(self, seat):
        cards = self.face_up[seat]
        total = 0
        for index, card in enumerate(cards):
            if card in self.cities:
                total += self.cities[card]["points"]
            else:
                experience = self.experiences[card]
                counted = cards if self.options["doubling"] == "live" else cards[:index]
                total += experience["points"] * (2 if experience["city"] in counted else 1)
        return total

    def scores(self):
        return [self.points(seat) for seat in range(self.players)]

    def leaders(self):
        ranks = [(self.points(seat), len(self.owned(seat))) for seat in range(self.players)]
        return {seat for seat in range(self.players) if ranks[seat] == max(ranks)}

    def may_experience(self, seat, card):
        (region,) = [states for states in REGIONS if self.experiences[card]["state"] in states]
        return any(self.cities[city]["state"] in region for city in self.owned(seat))

    def rides(self, city, cards, most_money=None):
        """The rides among `cards` that leave enough money for the City."""
        found = set()
        for ride in set(cards) & set(self.travel):
            if self.travel[ride]["transport"] not in (self.cities[city]["transport"], "flight"):
                continue
            values = [self.travel[card]["value"] for card in cards if card in self.travel]
            values.remove(self.travel[ride]["value"])
            money = sum(sorted(values, reverse=True)[:most_money])
            if self.options["transport_pays"]:
                money += self.travel[ride]["value"]
            if money >= self.cities[city]["cost"]:
                found.add(ride)
        return found

    def anything_can_score(self):
        cards = self.deck + self.discard + [card for hand in self.hands for card in hand]
        for card in cards:
            if card in self.cities and self.rides(card, cards, most_money=5):
                return True
            if card in self.experiences:
                for seat in range(self.players):
                    if self.may_experience(seat, card):
                        return True
        return False

    def draw(self, seat, count):
        for _ in range(count):
            if not self.deck and self.discard and self.options["ending"] != "deck":
                self.deck = list(self.reshuffle(self.discard))
                self.discard = []
            if self.deck:
                self.hands[seat].append(self.deck.pop(0))

    def game(self):
        while self.reason is None:
            yield from self.turn(self.to_move)
            self.reason = self.pass_turn()
        self.to_move = None
        yield set()

    def pass_turn(self):
        """Find the next seat, or return the reason why there is none."""
        ending = self.options["ending"]
        if ending == "deck" and not self.deck:
            return "deck"
        if ending == "points" and max(self.scores()) >= self.options["target_points"]:
            return "points"
        most_cities = max(len(self.owned(seat)) for seat in range(self.players))
        if ending == "cities" and most_cities >= self.options["target_cities"]:
            return "cities"
        while True:
            self.to_move = (self.to_move + 1) % self.players
            if self.to_move == self.options["first_player"]:
                self.rounds += 1
                if ending == "time" and self.rounds == self.options["rounds"]:
                    return "time"
            if self.delays[self.to_move] == 0:
                break
            self.delays[self.to_move] -= 1
        if ending != "deck" and not ((self.deck or self.discard) and self.anything_can_score()):
            return "exhausted"
        return None

    def turn(self, seat):
        hand = self.hands[seat]
        # An empty deck is still offered: a turn begins with one only if a reshuffle can refill it.
        _, pile = yield {"draw deck", "draw discard"} if self.discard else {"draw deck"}
        if pile == "deck":
            self.draw(seat, 1)
        else:
            hand.append(self.discard.pop())
        self.actions_left = 1
        while self.actions_left and hand:
            self.actions_left -= 1
            yield from self.act(seat)
        yield from self.shed(seat, len(hand) - 6)
        self.draw(seat, 6 - len(hand))

    def shed(self, seat, count):
        hand = self.hands[seat]
        for _ in range(min(count, len(hand))):
            _, card = yield {f"discard {card}" for card in hand}
            hand.remove(card)
            self.discard.append(card)

    def act(self, seat):
        hand = self.hands[seat]
        moves = {f"discard {card}" for card in hand}
        for card in hand:
            if card in self.actions:
                moves.add(f"play {card}")
            if card in self.experiences and self.may_experience(seat, card):
                moves.add(f"play {card}")
            if card in self.cities and self.rides(card, hand):
                moves.add(f"claim {card}")
        verb, card = yield moves
        hand.remove(card)
        if verb == "discard":
            self.discard.append(card)
        elif verb == "claim":
            yield from self.claim(seat, card)
        elif card in self.experiences:
            self.face_up[seat].append(card)
        else:
            yield from self.resolve(seat, self.actions[card])
            self.permanent_discard.append(card)

    def claim(self, seat, city):
        hand = self.hands[seat]
        owed = self.cities[city]["cost"]
        _, ride = yield {f"ride {card}" for card in self.rides(city, hand)}
        hand.remove(ride)
        self.permanent_discard.append(ride)
        if self.options["transport_pays"]:
            owed -= self.travel[ride]["value"]
        while owed > 0:
            _, card = yield {f"pay {card}" for card in hand if card in self.travel}
            hand.remove(card)
            self.permanent_discard.append(card)
            owed -= self.travel[card]["value"]
        self.face_up[seat].append(city)

    def resolve(self, seat, action):
        effect = action["effect"]
        targets = {f"target {other}" for other in range(self.players) if other != seat}
        if effect == "draw_and_discard":
            self.draw(seat, action["draw"])
            yield from self.shed(seat, action["discard"])
        elif effect == "extra_actions":
            self.actions_left += action["actions"]
        elif effect == "salvage" and self.discard:
            _, card = yield {f"take {card}" for card in self.discard}
            topmost = max(index for index, other in enumerate(self.discard) if other == card)
            self.hands[seat].append(self.discard.pop(topmost))
        elif effect == "delay":
            _, target = yield targets
            self.delays[int(target)] += 1
        elif effect == "forced_discard":
            _, target = yield targets
            self.to_move = int(target)
            yield from self.shed(int(target), action["discard"])
            self.to_move = seat
