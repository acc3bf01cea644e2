"""A host under a test's control, and a table as its players reach it."""

import attrs

import tabletop_rules as tr
from examples.web.hall import Hall
from tabletop_rules import bots

SEED = 271828182845904523536028747135266249775
SHARED = "shared"  # In place of a seat: the screen that all the people share.


@attrs.define
class Clock:
    seconds: float = 0.0

    def __call__(self):
        return self.seconds


def form(game, players=("Ann", "Bob"), options=None, **more):
    """A lobby's request. A player that is a strength is a bot."""
    seats = [{"bot": p} if p in ("easy", "medium", "hard") else {"name": p} for p in players]
    return {"game": game, "players": seats, "options": options or {}, "pace": 0, **more}


def offers(start):
    """For `skip_until`: a move that starts like this is legal."""
    return lambda match: any(str(move).startswith(start) for move in match.legal_moves)


@attrs.define
class Host:
    client: object
    hall: Hall

    def post_table(self, *arguments, **more):
        return self.client.post("/api/tables", json=form(*arguments, **more))

    def open(self, *arguments, **more):
        return self.sit(self.post_table(*arguments, **more))

    def sit(self, response):
        assert response.status_code == 201, response.text
        seats = dict(enumerate(seat["key"] for seat in response.json()["seats"]))
        keys = {**seats, None: response.json()["spectator"]}
        return Sitting(self.client, self.hall, keys, response.json()["screen"])


@attrs.define
class Sitting:
    client: object
    hall: Hall
    keys: dict
    shared_key: str

    @property
    def table(self):
        """That of the latest game."""
        return self.hall.find(self.shared_key).table

    @property
    def match(self):
        """The truth, which only the server has."""
        return self.table.match

    def get(self, seat, after=-1):
        return self.ask("screen", seat, after=after)

    def look(self, seat, after=-1):
        """The next screen after a revision. A host with no news answers with nothing."""
        for _ in range(60):
            if (response := self.get(seat, after)).status_code != 204:
                return response.json()
        raise TimeoutError("The table never changed.")

    def ask(self, path, who, **query):
        return self.client.get(f"/api/{path}", params=query, headers={"X-Seat-Key": self.key(who)})

    def screen(self, who, **query):
        return self.ask("screen", who, now="", **query).json()

    def key(self, who):
        return self.shared_key if who == SHARED else self.keys[who]

    def post(self, path, who, **body):
        body = {"revision": self.table.revision, **body}
        return self.client.post(f"/api/{path}", json=body, headers={"X-Seat-Key": self.key(who)})

    def good_move(self):
        players = [bots.heuristic(self.match.game)] * self.match.players
        return str(bots.play(self.match, players, seed=1, max_moves=1).moves[-1])

    def play(self, *moves):
        for move in moves:
            response = self.post("move", self.match.to_move, move=move)
            assert response.status_code == 204, response.text

    def play_until(self, reached):
        """Play well, for every seat, until this holds for the view of the seat to move."""
        while not reached(self.match.view(self.match.to_move)):
            self.play(self.good_move())

    def skip_until(self, reached):
        """The same for a test of the match, with only the last move sent, which is quicker."""
        match, players = self.match, [bots.heuristic(self.match.game)] * self.match.players
        while not reached(match):
            assert not match.outcome
            match = bots.play(match, players, seed=1, max_moves=1)
        if match is not self.match:
            self.table.match = match.undo()
            self.play(str(match.last_move))

    def finish(self):
        self.skip_until(lambda match: match.outcome)
        return self

    def arrange(self, **setup):
        """Deal again, from a chosen start."""
        match = self.match
        start = {"seed": SEED, "options": match.options, "setup": match.game.Setup(**setup)}
        self.table.match = tr.Match.start(match.game, match.players, **start)

    def miss(self):
        """Two flips that find no pair, on a fresh Quest Kids table."""
        first = self.match.play("flip T0")
        tries = (f"flip T{n}" for n in (1, 2))
        return "flip T0", next(move for move in tries if first.play(move).view(0).face_up)
