"""Checks every throw of a game from backend.py or daily.py, with no help from them.

    python3 verify.py proof.json

It follows service/farkle/state/README.md. Compare the commitment, words, loadouts, hands and throws
with those that you saw during the game: the rest is checked here.
"""

import hashlib
import hmac
import json
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def stream(seed: str, label: str) -> Iterator[int]:
    """The bytes that a roll reads."""
    key = bytes.fromhex(sha256(f"farkle/v1/seed/{seed}"))
    for block in count():
        yield from hmac.digest(key, f"{label}/{block}".encode(), "sha256")


def fair_face(source: Iterator[int]) -> int:
    return next(byte % 6 + 1 for byte in source if byte < 252)


def loaded_face(source: Iterator[int], die: dict) -> int:
    weights = zip([1, 2, 3, 4, 5, 6, 0], [*die["weights"], die["joker"]], strict=True)
    faces = [face for face, weight in weights for _ in range(weight)]
    values = (int.from_bytes(bytes(islice(source, 4)), "big") for _ in count())
    value = next(value for value in values if value < 2**32 - 2**32 % len(faces))
    return faces[value % len(faces)]


proof = json.loads(Path(sys.argv[1]).read_bytes())
if sha256(proof["secret"]) != proof["commitment"]:
    sys.exit("The secret is not the one that was committed to.")
seed = sha256(proof["secret"] + "".join(map(sha256, proof["words"])))
if "turns" in proof:  # A game with `same_throws`: each turn's throws.
    throws = [
        (f"Turn {turn}, throw {number}", f"same/{turn}/{number}", thrown, f"{turn}/{number}")
        for turn, own in enumerate(proof["turns"])
        for number, thrown in enumerate(own)
    ]
else:  # One entry for each action, empty unless it was a roll.
    steps = enumerate(proof["throws"])
    throws = [(f"Step {step}", f"seeded/{step}", dice, str(step)) for step, dice in steps if dice]
if not throws or not all(thrown for _, _, thrown, _ in throws):
    sys.exit("The proof lacks its throws.")
for where, label, thrown, place in throws:
    source = stream(seed, label)
    if rolled := proof.get("hands", {}).get(place):  # only where the player's dice are loaded
        loadout = proof["loadouts"][rolled["player"]]
        derived = [loaded_face(source, loadout[index]) for index in rolled["hand"]]
    else:
        derived = [fair_face(source) for _ in thrown]
    if thrown != derived:
        sys.exit(f"{where} showed {thrown}, but the seed gives {derived}.")
print(f"All {len(throws)} throws are fair.")
