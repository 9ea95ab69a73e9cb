"""A scorer that shares nothing with the engine: it tries every way to group the dice."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

ALL_THROWS = [
    throw for size in range(1, 7) for throw in combinations_with_replacement(range(1, 7), size)
]
THROWS_WITH_JOKERS = [
    throw
    for size in range(1, 7)
    for throw in combinations_with_replacement(range(7), size)
    if 0 in throw
]
_ALIKE = {
    1: "single",
    3: "three_of_a_kind",
    4: "four_of_a_kind",
    5: "five_of_a_kind",
    6: "six_of_a_kind",
}


def meld_values(rules, dice):
    """The points of each meld that exactly these sorted dice are, by kind."""
    if 0 in dice:  # Jokers try every face, but one is a single only under `lone_jokers`.
        values, real = {}, dice[dice.count(0) :]
        if len(dice) == 1 and not rules["lone_jokers"]:
            return values
        for faces in combinations_with_replacement(range(1, 7), dice.count(0)):
            for kind, points in meld_values(rules, tuple(sorted(faces + real))).items():
                values[kind] = max(points, values.get(kind, 0))
        return values
    counts = sorted(dice.count(face) for face in set(dice))
    paired = len(dice) == 6 and dice[0::2] == dice[1::2]
    forms = {
        "three_pairs": paired and (len(counts) == 3 or rules["repeated_pairs"]),
        "four_and_pair": counts == [2, 4],
        "two_triplets": counts == [3, 3],
        "full_house": counts == [2, 3],
        "run": dice == (1, 2, 3, 4, 5, 6),
        "low_run": dice == (1, 2, 3, 4, 5),
        "high_run": dice == (2, 3, 4, 5, 6),
    }
    values = {kind: rules[kind] for kind, formed in forms.items() if formed}
    if len(counts) == 1 and len(dice) in _ALIKE:
        values[_ALIKE[len(dice)]] = rules[_ALIKE[len(dice)]][dice[0] - 1]
    if counts == [2, 3] and rules["full_house_bonus"]:
        triple = rules["three_of_a_kind"][max(dice, key=dice.count) - 1]
        if triple:
            values["full_house"] = max(rules["full_house"], triple + rules["full_house_bonus"])
    return {kind: points for kind, points in values.items() if points}


def _groupings(dice):
    if not dice:
        yield []
        return
    for rest in _groupings(dice[1:]):
        yield [dice[:1], *rest]
        for index, group in enumerate(rest):
            yield [*rest[:index], dice[:1] + group, *rest[index + 1 :]]


class NaiveScorer:
    def __init__(self, rules):
        self.rules = rules
        self._meld = cache(lambda dice: max(meld_values(rules, dice).values(), default=0))
        self._best = cache(self._best_grouping)

    def keeps(self, throw, triple=()):
        """The points and the number of melds of each legal keep of a sorted throw."""
        if self.rules["toxic_twos"] and throw.count(2) > 3:
            return {}
        subsets = {keep for size in range(1, 7) for keep in combinations(throw, size)}
        ways = {keep: self._best_way(keep, triple) for keep in subsets}
        keeps = {keep: (way[0], way[2]) for keep, way in ways.items() if way}
        if not keeps and len(throw) == self.rules["dice_count"] and self.rules["no_score"]:
            return {throw: (self.rules["no_score"], 1)}
        if self.rules["must_keep_all"]:
            return {
                keep: score
                for keep, score in keeps.items()
                if not any(
                    Counter(k) > Counter(keep) and s[0] >= score[0] for k, s in keeps.items()
                )
            }
        return keeps

    def alike_in(self, keep, triple=()):
        """How many of a keep's dice join the open triple, and each new triple that it may hold.

        Equal splits into as many melds may differ in that, and the rules do not say which counts.
        """
        way = self._best_way(keep, triple)
        return (way[1], way[3]) if way else (0, {()})

    def _best_way(self, keep, triple):
        """The points, the dice added, the number of melds, and the new triples."""
        ways = []
        for added in range(keep.count(triple[0]) + 1 if triple else 1):
            rest, gain = list(keep), 0
            if added:
                before, after = (self.rules[_ALIKE[len(triple) + n]] for n in (0, added))
                gain = after[triple[0] - 1] - before[triple[0] - 1]
                rest = [face for face in keep if face != triple[0]]
                rest += [triple[0]] * (keep.count(triple[0]) - added)
            if (gain > 0 or not added) and (best := self._best(tuple(sorted(rest)))):
                ways.append((gain + best[0], added, best[1] + bool(added), best[2]))
        return max(ways, key=lambda way: way[:2], default=None)

    def _best_grouping(self, keep):
        legal = [groups for groups in _groupings(keep) if all(map(self._meld, groups))]
        if not legal:
            return None
        ranks = [(sum(map(self._meld, groups)), -len(groups)) for groups in legal]
        points, fewest = max(ranks)
        best = [groups for groups, rank in zip(legal, ranks, strict=True) if rank == max(ranks)]
        return points, -fewest, {triple for groups in best for triple in self._triples_in(groups)}

    def _triples_in(self, groups):
        """With () if they need hold none."""
        triples = {()}
        for group in (group for group in groups if len(group) > 2):
            values = meld_values(self.rules, group)
            best = {kind for kind, points in values.items() if points == self._meld(group)}
            if best & set(_ALIKE.values()):
                triples = {group} | (triples if best - set(_ALIKE.values()) else triples - {()})
        return triples
