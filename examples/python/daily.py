"""A daily challenge: ten rounds alone on the day's dice, ranked by score and by skill.

    pip install . && python3 examples/python/daily.py

Here three simple strategies stand for the players. It writes proof.json for verify.py: see
docs/daily-challenge.md.
"""

import hashlib
import hmac
import json
import secrets
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

import farkle


class Entry(NamedTuple):
    name: str
    score: int
    points_given_away: float
    luck_points: float


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Challenge:
    """Keeps the seed and the games to itself: whoever holds either can foresee the dice."""

    def __init__(self, site_secret: str, day: date) -> None:
        # The date alone would let anyone play the day through beforehand.
        self._secret = hmac.new(
            site_secret.encode(), day.isoformat().encode(), "sha256"
        ).hexdigest()
        self.commitment = sha256(self._secret)
        self._games: dict[str, farkle.Game] = {}
        self._throws: dict[str, list[list[tuple[int, ...]]]] = {}
        self._entries: list[Entry] = []

    def start(self, name: str) -> dict:
        """`name` is from your own login. Starting again only goes on with the one try."""
        if name not in self._games:
            rules, seed = farkle.rules(rounds=10), sha256(self._secret)
            self._games[name] = farkle.new_game([name], rules=rules, seed=seed, same_throws=True)
            self._throws[name] = [[] for _ in range(rules.rounds)]
        return _view(self._games[name])

    def move(self, name: str, step: int, kind: str, positions: tuple[int, ...] | None) -> dict:
        """`step` is from the view that the player answers, so a double tap is played once."""
        before = self._games[name]
        move = {"roll": before.roll, "bank": before.bank}[kind]
        game = self._games[name] = move(positions=positions, step=step)
        thrown = [event.dice for event in game.events if event.dice]
        self._throws[name][before.players[0].turns] += thrown
        if game.finished:
            (played,) = farkle.review(game).players
            entry = Entry(name, game.scores[0], played.expected_points_lost, played.luck_points)
            self._entries.append(entry)
        return _view(game)

    def by_score(self) -> list[Entry]:
        return sorted(self._entries, key=lambda entry: -entry.score)

    def by_skill(self) -> list[Entry]:
        return sorted(self._entries, key=lambda entry: entry.points_given_away)

    def proof(self, name: str) -> dict:
        """Only for when the day is over, as it tells every throw."""
        secret = {"commitment": self.commitment, "secret": self._secret, "words": []}
        return secret | {"turns": self._throws[name]}


def _view(game: farkle.Game) -> dict:
    """All that a player may see. Never `game.state`."""
    return {part: getattr(game, part) for part in ("finished", "step", "choices", "events")}


def play(challenge: Challenge, name: str, banks_at: int) -> None:
    view = challenge.start(name)
    while not view["finished"]:
        most = view["choices"][0] if view["choices"] else None
        kind = "bank" if most and most.turn_points >= banks_at else "roll"
        view = challenge.move(name, view["step"], kind, most.positions if most else None)


if __name__ == "__main__":
    today = Challenge(secrets.token_hex(32), datetime.now(UTC).date())
    for player, threshold in {"Timid": 50, "Steady": 300, "Bold": 1500}.items():
        play(today, player, threshold)
    for title, entries in {"By score": today.by_score(), "By skill": today.by_skill()}.items():
        print(title)
        for name, score, given_away, luck in entries:
            print(f"  {name:8}{score:6} points, {given_away:5.0f} given away, luck {luck:+.0f}")
    Path("proof.json").write_text(json.dumps(today.proof("Steady")))
