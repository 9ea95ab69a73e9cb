"""Farkle as a Gymnasium environment, against the computer. It needs `pip install gymnasium`.

python3 environment.py
"""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

import farkle

# An action's low six bits say which dice to keep, and the next one whether to bank.
BANKS = 1 << 6
Info = dict[str, Any]


class FarkleEnv(gymnasium.Env[np.ndarray, int]):
    """The reward is 1 for a win, and -1 for a loss or an action that the mask forbids.

    An observation has the agent's score, the rival's and the points set aside, each as a share of
    the target. Then come the six dice, with 0 for one that is not on the table. The agent takes no
    offers, and where dice are equal it keeps the earliest.
    """

    def __init__(self, rules: Any = None, rival: str = "normal") -> None:
        self._rules, self._rival = farkle.rules(rules), rival
        self.action_space = spaces.Discrete(2 * BANKS)
        low, high = np.array([[-1] * 3 + [0] * 6, [2] * 3 + [6] * 6], np.float32)
        self.observation_space = spaces.Box(low, high)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[np.ndarray, Info]:
        super().reset(seed=seed)
        self._seat = int(self.np_random.integers(2))
        while True:
            dice = str(self.np_random.integers(2**63))
            self._game = self._at_next_decision(farkle.new_game(rules=self._rules, seed=dice))
            if not self._game.finished:
                return self._observation(), {"action_mask": self.action_masks()}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, Info]:
        move = self._legal_moves().get(int(action))
        if move:
            self._game = self._at_next_decision(self._game.play(move))
        is_over = not move or self._game.finished
        reward = 0.0 if not is_over else 1.0 if self._game.winner == self._seat else -1.0
        return self._observation(), reward, is_over, False, {"action_mask": self.action_masks()}

    def action_masks(self) -> np.ndarray:
        """1 for each legal action, as `action_space.sample` takes it."""
        mask = np.zeros(2 * BANKS, np.int8)
        mask[list(self._legal_moves())] = 1
        return mask

    def _legal_moves(self) -> dict[int, farkle.Action]:
        moves = {}
        for choice in self._game.choices:
            kept = sum(1 << position for position in choice.positions)
            moves[kept] = farkle.Action("roll", positions=choice.positions)
            if choice.can_bank:
                moves[kept | BANKS] = farkle.Action("bank", positions=choice.positions)
        return moves

    def _at_next_decision(self, game: farkle.Game) -> farkle.Game:
        while not (game.finished or game.dice):
            game = game.roll() if game.current == self._seat else game.auto(self._rival)
        return game

    def _observation(self) -> np.ndarray:
        game = self._game
        points = [game.scores[self._seat], game.scores[1 - self._seat], game.turn.points]
        shares = (np.array(points) / self._rules.target).clip(-1, 2)
        return np.array([*shares, *game.dice, *[0] * (6 - len(game.dice))], np.float32)


if __name__ == "__main__":
    env = FarkleEnv({"target": 2000}, rival="easy")
    wins = 0
    env.action_space.seed(0)
    for episode in range(100):
        (_, info), is_over = env.reset(seed=episode), False
        while not is_over:
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        wins += reward > 0
    print(f"Random legal moves won {wins} of 100 games.")
