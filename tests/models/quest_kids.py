"""A naive model of The Quest Kids, written apart from the engine so that each checks the other."""

import copy

USUAL_FLIPS = {"tree-house": 2, "adventure": 3}


def area_of(position):
    return "tree-house" if position.startswith("T") else "adventure"


class Model:
    def __init__(self, players, options, layout, pile, holdings, reshuffle):
        parts = options["components"]
        self.heroes = {hero["id"]: hero for hero in parts["heroes"]}
        self.allies = {ally["id"]: ally for ally in parts["allies"]}
        self.bad_guys = {guy["id"]: guy for group in parts["groups"] for guy in group["bad_guys"]}
        self.tokens = {token["id"]: token for token in parts["tokens"]}
        self.players = players
        self.options = options
        self.layout = dict(layout)
        self.pile = list(pile)
        # Copied seat by seat, so that seats given one shared object do not stay linked.
        self.holdings = [copy.deepcopy(holding) for holding in holdings]
        self.reshuffle = reshuffle
        self.reason = None
        self.to_move = options["first_player"]
        self.extra_turns = 0
        self.gift = None
        self.open_turn()

    def open_turn(self):
        self.face_up = []
        self.peeked = []
        self.area = None
        self.flips_owed = 0
        self.extra_flip_used = False

    def stars(self, holding):
        total = sum(self.heroes[hero]["stars"] for hero in holding["heroes"])
        for tile in holding["allies"]:
            if tile["starred"]:
                total += self.allies[tile["ally"]]["stars"]
        for name in holding["tokens"]:
            token = self.tokens[name]
            total += token["hero_stars"] if token["hero"] in holding["heroes"] else token["stars"]
        return total

    def scores(self):
        return [self.stars(holding) for holding in self.holdings]

    def leaders(self):
        scores = self.scores()
        return {seat for seat in range(self.players) if scores[seat] == max(scores)}

    def mine(self):
        return self.holdings[self.to_move]

    def gate_shut(self):
        someone_waits = any(not holding["heroes"] for holding in self.holdings)
        return bool(self.mine()["heroes"]) and someone_waits

    def reachable(self):
        """The face-down tiles open to the seat to move, whatever the turn's area."""
        areas = []
        if self.mine()["heroes"]:
            areas.append("adventure")
        if not self.gate_shut() or self.options["hero_gate"] == "allies_only":
            areas.append("tree-house")
        return [at for at in self.layout if at not in self.face_up and area_of(at) in areas]

    def flippable(self):
        return [at for at in self.reachable() if self.area in (None, area_of(at))]

    def unused(self, power):
        tiles = [tile for tile in self.mine()["allies"] if not tile["used"]]
        return [tile for tile in tiles if self.allies[tile["ally"]]["power"] == power]

    def legal(self):
        if self.reason:
            return set()
        if self.gift:
            return {f"give {seat}" for seat in range(self.players) if seat != self.to_move}
        flips_done = self.area is not None and self.flips_owed == 0
        if flips_done or not self.flippable():
            moves = {"end"}
        else:
            moves = {f"flip {at}" for at in self.flippable()}
        if self.unused("peek"):
            moves |= {f"use peek {at}" for at in self.reachable()}
        may_flip_again = flips_done and not self.extra_flip_used and self.flippable()
        if self.unused("extra-flip") and may_flip_again:
            moves.add("use extra-flip")
        if self.unused("extra-turn"):
            moves.add("use extra-turn")
        if self.unused("trade") and self.pile:
            moves |= {f"use trade {token}" for token in self.mine()["tokens"]}
        return moves

    def play(self, text):
        if text not in self.legal():
            raise ValueError(f"illegal move: {text}")
        verb, *words = text.split()
        if verb == "flip":
            self.flip(words[0])
        elif verb == "use":
            self.use(*words)
        elif verb == "give":
            tile = {"ally": self.gift, "starred": False, "used": False}
            self.holdings[int(words[0])]["allies"].append(tile)
            self.gift = None
        else:
            self.end_turn()
        if not self.layout and not self.gift:
            self.reason = "all_matched"
            self.to_move = None

    def end_turn(self):
        if self.extra_turns:
            self.extra_turns -= 1
        else:
            self.to_move = (self.to_move + 1) % self.players
        self.open_turn()

    def flip(self, position):
        if self.area is None:
            self.area = area_of(position)
            self.flips_owed = min(USUAL_FLIPS[self.area], len(self.flippable()))
        self.face_up.append(position)
        self.flips_owed -= 1
        if self.flips_owed == 0:
            for character in [self.layout[at] for at in self.face_up]:
                self.take_if_paired(character)

    def take_if_paired(self, character):
        pair = [at for at in self.face_up if self.layout[at] == character]
        if len(pair) < 2 or (character in self.heroes and self.gate_shut()):
            return
        for at in pair:
            self.face_up.remove(at)
            del self.layout[at]
        if character in self.heroes:
            self.mine()["heroes"].append(character)
        elif character in self.allies:
            self.mine()["allies"].append({"ally": character, "starred": True, "used": False})
            self.gift = character
        else:
            self.mine()["bad_guys"].append(character)
            count = self.bad_guys[character]["treasure"]
            self.mine()["tokens"].extend(self.pile[:count])
            del self.pile[:count]

    def use(self, power, named=None):
        self.unused(power)[0]["used"] = True
        if power == "peek":
            if named not in self.peeked:
                self.peeked.append(named)
        elif power == "extra-flip":
            self.extra_flip_used = True
            self.flips_owed = 1
        elif power == "extra-turn":
            self.extra_turns += 1
        else:
            self.mine()["tokens"].remove(named)
            self.mine()["tokens"].append(self.pile.pop(0))
            self.pile = list(self.reshuffle([*self.pile, named]))
