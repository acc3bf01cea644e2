"""A host under a test's control, and a table as its players reach it."""

import attrs

from examples.web.hall import Hall
from tabletop_rules import bots

SEED = 271828182845904523536028747135266249775


@attrs.define
class Clock:
    seconds: float = 0.0

    def __call__(self):
        return self.seconds


def form(game, players=("Ann", "Bob"), options=None, **more):
    """A lobby's request. A player that is a strength is a bot."""
    seats = [{"bot": p} if p in ("easy", "medium", "hard") else {"name": p} for p in players]
    return {"game": game, "players": seats, "options": options or {}, "pace": 0, **more}


@attrs.define
class Host:
    client: object
    hall: Hall

    def post_table(self, *arguments, **more):
        return self.client.post("/api/tables", json=form(*arguments, **more))

    def open(self, *arguments, **more):
        response = self.post_table(*arguments, **more)
        assert response.status_code == 201, response.text
        seats = dict(enumerate(seat["key"] for seat in response.json()["seats"]))
        keys = {**seats, None: response.json()["spectator"]}
        return Sitting(self.client, self.hall.tables[-1], keys)


@attrs.define
class Sitting:
    client: object
    table: object
    keys: dict

    @property
    def match(self):
        """The truth, which only the server has."""
        return self.table.match

    def get(self, seat, after=-1):
        headers = {"X-Seat-Key": self.keys[seat]}
        return self.client.get("/api/table", params={"after": after}, headers=headers)

    def look(self, seat, after=-1):
        return self.get(seat, after).json()

    def post(self, path, seat, **body):
        body = {"revision": self.table.revision, **body}
        return self.client.post(f"/api/{path}", json=body, headers={"X-Seat-Key": self.keys[seat]})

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

    def miss(self):
        """Two flips that find no pair, on a fresh Quest Kids table."""
        first = self.match.play("flip T0")
        tries = (f"flip T{n}" for n in (1, 2))
        return "flip T0", next(move for move in tries if first.play(move).view(0).face_up)
