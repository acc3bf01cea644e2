"""Any game as a PettingZoo AEC environment."""

import copy
import secrets
from collections.abc import Mapping
from typing import Any, Final, Literal, Self, SupportsIndex, TypeAlias, TypedDict, get_args

from tabletop_rules.adapters.extras import needs
from tabletop_rules.adapters.rules import MAX_MOVES, Rules
from tabletop_rules.core.chance import roll
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import IllegalMoveError, SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.moves import game_over, refuse
from tabletop_rules.core.protocol import AnyGame
from tabletop_rules.core.text import listed, shown
from tabletop_rules.games import GAMES
from tabletop_rules.match import AnyMatch, Match

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

from tabletop_rules.adapters.tensors import Encoder, Layout
from tabletop_rules.core.arrays import Tensor

__all__ = ["Env", "Observation", "env"]

RenderMode: TypeAlias = Literal["ansi", "human"]

_NEXT_SEED: Final = 2**61  # A counter that no game reaches.
_SET_BY_RESET: Final = frozenset(
    {"match", "agents", "agent_selection", "rewards", "terminations", "truncations", "infos"}
)


class _NotResetError(SetupError, AttributeError):
    """An `AttributeError` too, so that `hasattr` and wrappers may ask before `reset`."""


class Observation(TypedDict):
    observation: Tensor
    action_mask: NDArray[np.int8]


def env(
    name: str | AnyGame,
    players: int | None = None,
    options: object = None,
    *,
    max_moves: int = MAX_MOVES,
    max_cycles: int | None = None,
    render_mode: RenderMode | None = None,
    parts: Layout[Any] | None = None,
) -> "Env":
    """An environment for a game or its name, with the fewest players unless told otherwise.

    `max_cycles` is PettingZoo's own cap, of a move for each player a cycle. `parts` gives a tensor
    layout of your own, as for `Encoder`.
    """
    with Checker() as check:
        game = name
        if isinstance(game, str):
            game = GAMES[check.choice("name", game, list(GAMES), "a bundled game")]
        if render_mode is not None:
            render_mode = check.choice("render_mode", render_mode, get_args(RenderMode), "a mode")
    rules = Rules(game, players, options, max_moves)
    if max_cycles is not None:
        cycles = check_number("max_cycles", max_cycles, 1)
        rules = Rules(game, players, options, min(max_moves, cycles * rules.players))
    return Env(rules, Encoder(game, rules.players, rules.options, parts=parts), render_mode)


class Env(AECEnv):  # type: ignore[misc]  # PettingZoo declares no types.
    """Make one with `env`. The agent `player_2` has seat 2."""

    def __init__(self, rules: Rules, encoder: Encoder[Any], render_mode: RenderMode | None) -> None:
        super().__init__()
        self._rules = rules
        self._match: AnyMatch | None = None
        self._mover: int | None = None  # Unlike the match's, it is None at the cap.
        self.encoder = encoder
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tabletop_{rules.game.INFO.name}",
            "render_modes": list(get_args(RenderMode)),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {a: spaces.Discrete(len(rules.moves)) for a in self.possible_agents}
        self.observation_spaces = {a: self._new_observation_space() for a in self.possible_agents}

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self.encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self._rules.moves),), np.int8),
        )

    @property
    def match(self) -> AnyMatch:
        """The game so far, to save or inspect. It knows every secret, so it is not for agents."""
        if self._match is None:
            raise AttributeError("match")  # Python then asks `__getattr__`.
        return self._match

    @property
    def fallback(self) -> str:
        """A sentence if the game gives no layout, and observations hold little. Otherwise empty."""
        return self.encoder.fallback

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise _NotResetError("env", "has no game until reset() is called")
        return object.__getattribute__(self, name)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Start a game, from `options["setup"]` if given. Other keys must be ignored."""
        rules = self._rules
        match = Match.start(
            rules.game,
            rules.players,
            seed=self._next_seed() if seed is None else seed,
            options=rules.options,
            setup=(options or {}).get("setup"),
        )
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._move_on(match)

    def _next_seed(self) -> int:
        """One seeded reset fixes all the games that follow it."""
        return roll(2**128, self._match.seed, _NEXT_SEED) if self._match else secrets.randbits(128)

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action, or `None` for an agent that is done. A refused action changes nothing."""
        if not self._is_done(self.agent_selection):
            self._move_on(self.match.play(self._rules.move(action)))
        elif action is None and self.agents:
            self._was_dead_step(None)
            self._select()
        else:
            raise self._refusal(action)

    def _is_done(self, agent: str) -> bool:
        """The flags decide, not the match, since a wrapper may have set them."""
        return self.terminations.get(agent, True) or self.truncations[agent]

    def _refusal(self, action: object) -> IllegalMoveError:
        if self.match.outcome:
            return game_over(action)
        if self._mover is None:
            return self._rules.capped(action)
        message = f"Play is over for {self.agent_selection}, whose only action is None."
        return refuse(action, "game_over", message)

    def _move_on(self, match: AnyMatch) -> None:
        self._match = match
        self._mover = match.to_move if match.move_count < self._rules.max_moves else None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self._mover is not None:
            self._select()
        elif outcome := match.outcome:
            paid = zip(self.possible_agents, self._rules.rewards(outcome.winners), strict=True)
            self.rewards = {agent: reward for agent, reward in paid if agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.truncations = dict.fromkeys(self.agents, True)
        self._cumulative_rewards = dict(self.rewards)  # Only the last move pays.
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        """Agents that are done step first. Once the seat to move has left, nobody can go on."""
        if self._mover is None or not self.agents:
            return
        self.agent_selection = self.possible_agents[self._mover]
        if self.agent_selection not in self.agents:
            self.truncations |= {agent: True for agent in self.agents if not self._is_done(agent)}
        if any(self.terminations.values()) or any(self.truncations.values()):
            self.agent_selection = next(filter(self._is_done, self.agents), self.agent_selection)

    def observe(self, agent: str) -> Observation:
        """The agent's view with recall. Its mask is all zeros unless it is to move."""
        seat, rules = self.possible_agents.index(self._known(agent)), self._rules
        state, mask = self.match.state, np.zeros(len(rules.moves), np.int8)
        if seat == self._mover and not self._is_done(agent):
            cells = mask.data  # For single numbers, much quicker than the array.
            for action in rules.actions(rules.game.legal_moves(state)):
                cells[action] = 1
        tensor = self.encoder.encode(rules.game.view(state, seat, recall=True))
        return {"observation": tensor, "action_mask": mask}

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            agents = listed(self.possible_agents, "or")
            raise SetupError("agent", f"must be {agents}, not {shown(agent)}")
        return agent

    def render(self) -> str | None:
        """The last move as a spectator saw it, and the scores."""
        if self.render_mode is None:
            return None
        match, seat = self.match, self._mover
        lines = [str(event) for event in match.events(None, since=max(match.move_count - 1, 0))]
        lines.append(f"Scores: {listed(match.view(None).scores)}.")
        if match.outcome is None:
            lines.append("The move cap is reached." if seat is None else f"Seat {seat} is to move.")
        text = "\n".join(lines)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # A shallow copy would share the lists that `step` changes.
