"""What a browser may send. The library checks the players, the options and the moves."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator, model_validator

import tabletop_rules as tr
from examples.web.manners import Strength

LONGEST_NAME = 24


class Form(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Player(Form):
    name: str = ""
    bot: Strength | None = None

    @field_validator("name")
    @classmethod
    def _tidy(cls, name: str) -> str:
        name = " ".join(name.split())
        if len(name) > LONGEST_NAME:
            raise ValueError(f"a name may have at most {LONGEST_NAME} characters")
        return name


class NewTable(Form):
    game: str
    players: list[Player]
    options: dict[str, JsonValue] = {}
    pace: Annotated[float, Field(ge=0, le=5)] = 1.0  # Seconds before a bot's move.
    minutes: Annotated[float, Field(gt=0, le=24 * 60)] | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.game not in tr.GAMES:
            raise ValueError(f"the game must be one of {', '.join(tr.GAMES)}")
        if "components" in self.options:
            raise ValueError("this table has pictures for the stand-in components only")
        for number, player in enumerate(self.players, 1):
            player.name = player.name or f"{'Bot' if player.bot else 'Player'} {number}"
        if len({player.name.casefold() for player in self.players}) < len(self.players):
            raise ValueError("each player needs a different name")
        return self


class Click(Form):
    revision: int  # Of the table that the player was looking at.


class MoveClick(Click):
    move: str
