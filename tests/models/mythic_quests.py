"""A naive model of Mythic Quests, written apart from the engine so that each checks the other."""

KINGDOMS = ["C", "D", "H", "S"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
JOKERS = ["ally", "dragon", "treasure"]


def kingdom(card):
    return None if card in JOKERS else card[-1]


def faces(cards, declared):
    """The cards as they count, with the Ally replaced by what it stands for."""
    return [declared if card == "ally" and declared else card for card in cards]


def lead_kingdom(cards, declared):
    for face in faces(cards, declared):
        if kingdom(face):
            return kingdom(face)
    return None


def winner(cards, trump, declared, options):
    """The index of the card whose player leads next, or None when no card can win."""
    if "dragon" in cards and options["dragon"] == "wins":
        return cards.index("dragon")
    shown = faces(cards, declared)
    suit = trump if trump in map(kingdom, shown) else lead_kingdom(cards, declared)
    if suit is None:
        return None
    top = max(RANKS.index(face[:-1]) for face in shown if kingdom(face) == suit)
    best = [index for index, face in enumerate(shown) if face == RANKS[top] + suit]
    # Two cards are level only when the Ally copies one on the table.
    if len(best) == 1 or options["ally_tie"] == "first_played":
        return best[0]
    if options["ally_tie"] == "ally":
        return cards.index("ally")
    return cards.index(declared)


class Model:
    def __init__(self, players, options, fate, gold, threat, deal):
        self.players = players
        self.options = options
        self.fate = fate
        self.gold = list(gold)
        self.threat = list(threat)
        self.deal = deal
        self.reason = None
        self.open_quest()

    def open_quest(self):
        self.phase = "trump"
        self.to_move = self.fate
        self.trump = None
        self.hands = [[] for _ in range(self.players)]
        self.boasts = [None] * self.players
        self.wins = [0] * self.players
        self.treasure_waiting = False
        self.treasure_holder = None

    def open_challenge(self, leader):
        self.phase = "play"
        self.leader = leader
        self.to_move = leader
        self.table = []
        self.declared = None

    def scores(self):
        return list(self.gold)

    def leaders(self):
        return {seat for seat in range(self.players) if self.gold[seat] == max(self.gold)}

    def legal(self):
        if self.reason:
            return set()
        hand = self.hands[self.to_move]
        if self.phase == "trump":
            return {f"trump {suit}" for suit in KINGDOMS}
        if self.phase == "boast":
            return {f"boast {number}" for number in range(len(hand) + 1)}
        if self.phase == "declare":
            ranks = RANKS if self.options["ally_ace"] else RANKS[:-1]
            return {f"declare {rank}{suit}" for rank in ranks for suit in KINGDOMS}
        lead = lead_kingdom(self.table, self.declared)
        if lead and lead in map(kingdom, hand):
            return {f"play {card}" for card in hand if card in JOKERS or kingdom(card) == lead}
        return {f"play {card}" for card in hand}

    def play(self, text):
        if text not in self.legal():
            raise ValueError(f"illegal move: {text}")
        verb, word = text.split()
        if verb == "trump":
            self.trump = word
            self.hands = [list(hand) for hand in self.deal()]
            self.phase = "boast"
            self.to_move = (self.fate + 1) % self.players
        elif verb == "boast":
            self.boast(int(word))
        elif verb == "declare":
            self.declared = word
            self.after_card()
        else:
            self.hands[self.to_move].remove(word)
            self.table.append(word)
            if word == "ally":
                self.phase = "declare"
            else:
                self.after_card()

    def boast(self, number):
        self.boasts[self.to_move] = number
        if None in self.boasts:
            self.to_move = (self.to_move + 1) % self.players
            return
        order = [(self.fate + 1 + step) % self.players for step in range(self.players)]
        largest = [seat for seat in order if self.boasts[seat] == max(self.boasts)]
        self.open_challenge(largest[0])

    def after_card(self):
        if len(self.table) < self.players:
            self.phase = "play"
            self.to_move = (self.to_move + 1) % self.players
            return
        index = winner(self.table, self.trump, self.declared, self.options)
        seat = self.leader if index is None else (self.leader + index) % self.players
        if self.options["treasure"] == "same_challenge":
            treasure_at_stake = "treasure" in self.table
        else:
            treasure_at_stake = self.treasure_waiting
            self.treasure_waiting = "treasure" in self.table
        if "dragon" not in self.table:
            self.wins[seat] += 1
            if treasure_at_stake:
                self.treasure_holder = seat
        if any(self.hands):
            self.open_challenge(seat)
        else:
            self.close_quest()

    def close_quest(self):
        for seat in range(self.players):
            self.pay(seat)
        if max(self.gold) >= self.options["target"]:
            self.reason = "target"
            self.to_move = None
        else:
            self.fate = (self.fate + 1) % self.players
            self.open_quest()

    def pay(self, seat):
        boast, wins = self.boasts[seat], self.wins[seat]
        rules = self.options
        if wins == boast:
            self.gold[seat] += rules["gold_a_win"] * boast + rules["exact_bonus"]
        elif wins > boast:
            self.gold[seat] += rules["gold_a_win"] * boast
            self.threat[seat] += wins - boast
        for _ in range(wins, boast):
            self.gold[seat] -= rules["shortfall_penalty"]
        forfeited = rules["treasure_needs_boast"] and wins < boast
        if self.treasure_holder == seat and not forfeited:
            self.gold[seat] += rules["treasure_gold"]
        while self.threat[seat] >= rules["threat_limit"]:
            self.gold[seat] -= rules["threat_penalty"]
            if rules["threat"] == "reset":
                self.threat[seat] = 0
            else:
                self.threat[seat] -= rules["threat_limit"]
