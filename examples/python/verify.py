"""Checks every throw of a game from backend.py, with no help from the backend or the service.

    python3 verify.py proof.json

It follows docs/keys-and-trust.md. Compare the proof's commitment, words and throws with those that
you saw during the game: the rest is checked here.
"""

import hashlib
import hmac
import json
import sys
from itertools import count, islice
from pathlib import Path


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def faces(seed: str, step: int, how_many: int) -> list[int]:
    key = bytes.fromhex(sha256(f"farkle/v1/seed/{seed}"))
    blocks = (hmac.digest(key, f"seeded/{step}/{block}".encode(), "sha256") for block in count())
    return list(
        islice((byte % 6 + 1 for block in blocks for byte in block if byte < 252), how_many)
    )


proof = json.loads(Path(sys.argv[1]).read_bytes())
if sha256(proof["secret"]) != proof["commitment"]:
    sys.exit("The secret is not the one that was committed to.")
seed = sha256(proof["secret"] + "".join(map(sha256, proof["words"])))
# One entry for each action, empty unless it was a roll.
for step, thrown in enumerate(proof["throws"]):
    if thrown != (fair := faces(seed, step, len(thrown))):
        sys.exit(f"Step {step} showed {thrown}, but the seed gives {fair}.")
print(f"All {sum(map(bool, proof['throws']))} throws are fair.")
