"""The allies' powers. Each is one record: its words, its moves, its refusals and its event."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol, TypeVar

import attrs

from tabletop_rules.core.chance import shuffled
from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.faults import unknown
from tabletop_rules.core.moves import refuse
from tabletop_rules.core.names import ambiguous
from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.core.seats import replaced
from tabletop_rules.core.text import plain, shortened

from .box import Box
from .layout import PILE_SHUFFLE
from .moves import EXTRA_FLIP, EXTRA_TURN, ExtraFlip, ExtraTurn, Peek, Power, Trade, Use
from .options import Options, places_in_play, tokens_in_play
from .places import all_places
from .reach import face_down_within_reach, next_flips, tile_refusal
from .state import AllyTile, Holding, State, Table, box_of, character_at
from .words.sentences import Event, ExtraGained, Peeked, TokenTraded

UseT = TypeVar("UseT", bound=Use)


class PowerRule(Protocol[UseT]):
    name: Phrase
    text: Phrase
    small_print: Phrase

    def every_use(self, options: Options) -> Sequence[UseT]:
        """Each move that it can ever offer."""

    def uses(self, state: State) -> Sequence[UseT]:
        """The moves that it offers now, to a mover who has it."""

    def refusal(self, state: State, move: UseT) -> IllegalMoveError | None:
        """Why a move is not among them."""

    def carry_out(self, state: State, move: UseT) -> State: ...

    def event(self, state: State, move: UseT, seat: int | None) -> Event:
        """What a seat sees of the move."""


class _Peek:
    name = say("peek")
    text = say("Look at one face-down tile in secret.")
    small_print = say(
        "Choose any tile that you would be allowed to begin a turn with. "
        "The others see where you looked, but not what you saw."
    )

    def every_use(self, options: Options) -> Sequence[Peek]:
        return [options.components.box.peek[at] for at in all_places(places_in_play(options))]

    def uses(self, state: State) -> Sequence[Peek]:
        peek = box_of(state.table).peek
        return [peek[position] for position in face_down_within_reach(state)]

    def refusal(self, state: State, move: Peek) -> IllegalMoveError | None:
        return tile_refusal(state, move)

    def carry_out(self, state: State, move: Peek) -> State:
        table, turn = state.table, state.turn
        table = attrs.evolve(table, peeks=(*table.peeks, (turn.seat, move.position)))
        turn = attrs.evolve(turn, peeked=tuple(dict.fromkeys((*turn.peeked, move.position))))
        return attrs.evolve(state, table=table, turn=turn)

    def event(self, state: State, move: Peek, seat: int | None) -> Event:
        if seat != state.turn.seat:
            return Peeked(state.turn.seat, move.position, tile=None, name=None)
        seen = character_at(state, move.position)
        return Peeked(seat, move.position, tile=seen.id, name=seen.name, reveals=True)


class _ExtraFlip:
    name = say("extra-flip")
    text = say("Flip one more tile after the usual ones.")
    small_print = say(
        "Stay where your turn began, if it is still open to you. The tile can match any "
        "that is face up, even for a second pair. You can do this once a turn."
    )

    def every_use(self, options: Options) -> Sequence[ExtraFlip]:
        return [EXTRA_FLIP]

    def uses(self, state: State) -> Sequence[ExtraFlip]:
        return [] if self._obstacle(state) else [EXTRA_FLIP]

    def refusal(self, state: State, move: ExtraFlip) -> IllegalMoveError | None:
        obstacle = self._obstacle(state)
        return refuse(move, *obstacle) if obstacle else None

    def _obstacle(self, state: State) -> tuple[str, Phrase] | None:
        """An extra flip comes once a turn, after the usual flips, and needs a tile to flip."""
        if state.turn.extra_flip_used:
            return "one_extra_flip_a_turn", self._ONCE
        if state.flippable:
            return "extra_flip_too_early", self._TOO_EARLY
        return None if next_flips(state) else ("no_tile_to_flip", self._NO_TILE)

    _ONCE = say("You may have only one extra flip a turn.")
    _TOO_EARLY = say("Make your usual flips first. The extra flip comes after them.")
    _NO_TILE = say("There is no tile that you may flip now, so save your ally for later.")

    def carry_out(self, state: State, move: ExtraFlip) -> State:
        turn = attrs.evolve(state.turn, extra_flip_used=True)
        return attrs.evolve(state, turn=turn, flippable=next_flips(state))

    def event(self, state: State, move: ExtraFlip, seat: int | None) -> Event:
        return ExtraGained(state.turn.seat, extra="flip")


class _ExtraTurn:
    name = say("extra-turn")
    text = say("Take another turn after this one.")
    small_print = say("If you gain several turns, you play them all.")

    def every_use(self, options: Options) -> Sequence[ExtraTurn]:
        return [EXTRA_TURN]

    def uses(self, state: State) -> Sequence[ExtraTurn]:
        return [EXTRA_TURN]

    def refusal(self, state: State, move: ExtraTurn) -> None:
        """Whoever has the ally may use it."""

    def carry_out(self, state: State, move: ExtraTurn) -> State:
        turn = attrs.evolve(state.turn, extra_turns=state.turn.extra_turns + 1)
        return attrs.evolve(state, turn=turn)

    def event(self, state: State, move: ExtraTurn, seat: int | None) -> Event:
        return ExtraGained(state.turn.seat, extra="turn")


class _Trade:
    name = say("trade")
    text = say("Swap one of your treasures for the top of the pile.")
    small_print = say("Yours is then shuffled in. You cannot swap once the pile is empty.")

    def every_use(self, options: Options) -> Sequence[Trade]:
        return [options.components.box.trade[token] for token in tokens_in_play(options)]

    def uses(self, state: State) -> Sequence[Trade]:
        trade, held = box_of(state.table).trade, state.table.holdings[state.turn.seat].tokens
        return [trade[token] for token in sorted(held)] if state.table.pile else []

    def refusal(self, state: State, move: Trade) -> IllegalMoveError:
        box = box_of(state.table)
        token = box.token_names.resolve(move.token)
        if token not in box.tokens:
            if ids := box.token_names.meanings(token):
                message: str = ambiguous(box.token_name(ids[0]), ids)
            else:
                message = unknown(token, box.tokens, say("a token of this game"))
            return refuse(move, "unknown_token", message, token=shortened(token))
        if token not in state.table.holdings[state.turn.seat].tokens:
            name = box.token_name(token)
            message = say("You do not have {token}. Trade one of your own treasures.", token=name)
            return refuse(move, "token_not_held", message, token=token)
        message = say("The treasure pile is empty, so there is nothing to trade for.")
        return refuse(move, "treasure_pile_empty", message)

    def carry_out(self, state: State, move: Trade) -> State:
        """Take the top token, and then shuffle the old one into the pile."""
        table, seat = state.table, state.turn.seat
        holding = table.holdings[seat]
        tokens = (*(kept for kept in holding.tokens if kept != move.token), table.pile[0])
        # Every trade uses an ally, so no two trades share a counter.
        used = sum(tile.used for each in table.holdings for tile in each.allies)
        pile = shuffled(sorted((*table.pile[1:], move.token)), table.seed, PILE_SHUFFLE + 1 + used)
        holdings = replaced(table.holdings, seat, attrs.evolve(holding, tokens=tokens))
        return attrs.evolve(state, table=attrs.evolve(table, pile=pile, holdings=holdings))

    def event(self, state: State, move: Trade, seat: int | None) -> Event:
        name = plain(box_of(state.table).token_name(move.token))
        return TokenTraded(state.turn.seat, move.token, name=name)


POWERS: Final[Mapping[Power, PowerRule[Any]]] = {
    "peek": _Peek(),
    "extra-flip": _ExtraFlip(),
    "extra-turn": _ExtraTurn(),
    "trade": _Trade(),
}


def use(state: State, move: Use) -> State:
    after = POWERS[move.power].carry_out(state, move)
    return attrs.evolve(after, table=_mark_used(after.table, state.turn.seat, move.power))


def power_refusal(state: State, move: Use) -> IllegalMoveError:
    """Why a use of a power was not listed."""
    box, holding = box_of(state.table), state.table.holdings[state.turn.seat]
    power = POWERS[move.power]
    if _with_power(move.power, unused_allies(holding), box):
        error = power.refusal(state, move)
        assert error, "a move that breaks no rule was not listed"
        return error
    if _with_power(move.power, holding.allies, box):
        message = say(
            "You have used your {power} ally. Each ally tile works only once.", power=power.name
        )
        return refuse(move, "power_used", message, power=move.power)
    message = say("You have no ally with the {power} power.", power=power.name)
    return refuse(move, "power_not_held", message, power=move.power)


def unused_allies(holding: Holding) -> tuple[AllyTile, ...]:
    """Each ally tile works once."""
    unused: tuple[AllyTile, ...] = ()
    for tile in holding.allies:  # Every listing comes here, and a loop is quicker.
        if not tile.used:
            unused += (tile,)
    return unused


def _with_power(power: Power, tiles: Sequence[AllyTile], box: Box) -> list[AllyTile]:
    return [tile for tile in tiles if box.allies[tile.ally].power == power]


def _mark_used(table: Table, seat: int, power: Power) -> Table:
    holding = table.holdings[seat]
    tile = _with_power(power, unused_allies(holding), box_of(table))[0]
    allies = replaced(holding.allies, holding.allies.index(tile), attrs.evolve(tile, used=True))
    holding = attrs.evolve(holding, allies=allies)
    return attrs.evolve(table, holdings=replaced(table.holdings, seat, holding))
