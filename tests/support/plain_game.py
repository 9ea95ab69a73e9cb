"""The game as docs/rules.md tells it. It shares nothing with the engine but the naive scorer."""

from fractions import Fraction
from itertools import accumulate, combinations, pairwise

from tests.support.naive import NaiveScorer

FAIR = {"weights": [1] * 6, "joker": 0}


class RefusedError(Exception):
    """Its argument is the error's code."""


class UnsettledError(Exception):
    """Two splits tie, and only one of them has a triple. The rules allow either."""


def refuse_if(condition, code):
    if condition:
        raise RefusedError(code)


class PlainGame:
    """Refusals come before any change."""

    def __init__(self, rules, scores, manual, loadouts):
        self.rules, self.manual, self.scorer = rules, manual, NaiveScorer(rules)
        self.players = []
        # Seats in the order in which they got to their scores.
        self.arrivals = []
        for score, loadout in zip(scores, loadouts, strict=True):
            self.seat_player(score, loadout)
        self.current, self.round, self.over, self.winner, self.closer = 0, 1, False, None, None
        self.owed_a_turn, self.events, self.contenders = [], [], None
        # The seat whose bank ended the last turn, with its points.
        self.last_bank = None
        self.clear_turn()

    def seat_player(self, score, loadout):
        dice = [FAIR | die for die in loadout or ()]
        is_fair = all(len(set(die["weights"])) == 1 and not die["joker"] for die in dice)
        in_full = None if is_fair else dice + [FAIR] * (self.rules["dice_count"] - len(dice))
        self.arrivals.append(len(self.players))
        self.players.append(
            {"score": score, "on_board": score != 0, "farkles": 0, "turns": 0, "active": True}
            | {"loadout": in_full, "banks": self.as_banks(score)}
        )

    def as_banks(self, given):
        strikes = self.rules["bumping"] or self.rules["farkles_strike_bank"]
        return [given] * (given > 0) if strikes else None

    def clear_turn(self, offered=None):
        self.points, self.kept, self.dice, self.offered = 0, [], [], offered
        self.hand, self.triple = [], ()

    @property
    def me(self):
        return self.players[self.current]

    @property
    def active(self):
        return [seat for seat, player in enumerate(self.players) if player["active"]]

    @property
    def can_win(self):
        return [seat for seat in self.active if not self.contenders or seat in self.contenders]

    @property
    def leader(self):
        seats = [seat for seat in self.arrivals if seat in self.can_win]
        return max(seats, key=lambda seat: self.players[seat]["score"], default=None)

    @property
    def to_play_off(self):
        """If the game were to end now."""
        scores = {seat: self.players[seat]["score"] for seat in self.can_win}
        tied = [seat for seat, score in scores.items() if score == max(scores.values())]
        return tied if self.rules["playoff"] and len(tied) > 1 else None

    def lands(self, points):
        return self.rules["exact_target"] and self.me["score"] + points == self.rules["target"]

    def passes(self, points):
        return self.rules["exact_target"] and self.me["score"] + points > self.rules["target"]

    def keeps(self):
        """The points of each keep that the dice allow, whatever the target."""
        keeps = self.scorer.keeps(tuple(sorted(self.dice)), self.triple)
        return {keep: score for keep, (score, _) in keeps.items()}

    def alike_in(self, keep):
        """How many of its dice are added, and its new triple. `UnsettledError` if that is open."""
        added, triples = self.scorer.alike_in(keep, self.triple)
        matters = self.rules["add_to_triple"] or self.rules["roll_after_triple"]
        if matters and len({*map(bool, triples)} if len(keep) == len(self.dice) else triples) > 1:
            raise UnsettledError
        return added, max(triples)

    def ways_to_keep(self, keep):
        """How many different sets of dice it can leave."""
        dice = [self.me["loadout"][index] if self.me["loadout"] else FAIR for index in self.hand]
        weights = [[die["joker"], *die["weights"]] for die in dice]
        chances = [tuple(Fraction(weight, sum(own)) for weight in own) for own in weights]
        selections = combinations(zip(self.dice, chances, strict=True), len(keep))
        kept = (zip(*selection, strict=True) for selection in selections)
        return len({tuple(sorted(kinds)) for faces, kinds in kept if tuple(sorted(faces)) == keep})

    def choices(self):
        return {k: p for k, p in self.keeps().items() if not self.passes(self.points + p)}

    def bank_refusal(self, points, hot_dice=False, triple=()):
        opening = 0 if self.me["on_board"] else self.rules["opening_score"]
        if self.lands(points):
            return None
        if hot_dice and self.rules["forced_hot_dice"]:
            return "must_roll"
        if triple and self.rules["roll_after_triple"]:
            return "must_roll"
        banker, banked = self.last_bank or (self.current, 0)
        if self.rules["rising_minimum"] and banker != self.current and points <= banked:
            return "below_minimum"
        return "below_minimum" if points < max(opening, self.rules["minimum_bank"]) else None

    def keep_refusal(self, keep):
        points, is_hot = self.points + self.keeps()[keep], len(keep) == len(self.dice)
        return self.bank_refusal(points, is_hot, self.alike_in(keep)[1])

    def offer(self):
        if not self.offered or (self.rules["opening_score"] and not self.me["on_board"]):
            return None
        points, kept, triple = self.offered
        if self.lands(points) or self.passes(points):
            return None
        dice_left = self.rules["dice_count"] - len(kept)
        return {"points": points, "dice_left": dice_left, "triple": list(triple) or None}

    def goal(self):
        """By trying each total in turn."""
        is_last = self.closer is not None or self.round == self.rules["rounds"]
        if self.over or (self.rules["rounds"] and not is_last):
            return None
        if is_last and self.leader == self.current and not self.to_play_off:
            return 0
        aim = self.players[self.leader]["score"] + 50 if is_last else self.rules["target"]
        total = aim - self.me["score"]
        while self.bank_refusal(total):
            total += 50
        return total

    def play(self, action, thrown=None):
        """`thrown` is what the server's dice showed."""
        fields = {name: value for name, value in action.items() if name != "type"}
        faces = [*action.get("keep", ()), *action.get("dice", ())]
        refuse_if(0 in faces and not self.rules["jokers"], "invalid_request")
        refuse_if(self.over, "game_over")
        self.events = []
        if action["type"] == "roll" and not self.manual:
            fields["dice"] = thrown
        getattr(self, f"do_{action['type']}")(**fields)

    def checked_keep(self, keep, positions):
        refuse_if(not self.dice, "nothing_to_keep")
        if positions:
            shown = sorted(self.dice[position] for position in positions)
            refuse_if(keep and sorted(keep) != shown, "illegal_keep")
            keep = shown
        keep = tuple(sorted(keep))
        refuse_if(keep not in self.keeps(), "illegal_keep")
        refuse_if(keep not in self.choices(), "over_target")
        return keep

    def set_aside(self, keep):
        self.points += self.keeps()[keep]
        added, new = self.alike_in(keep)
        if self.rules["add_to_triple"]:
            self.triple = new or self.triple + self.triple[:1] * added
        self.kept = self.kept + list(keep)
        self.events.append("kept")
        if len(keep) == len(self.dice):
            self.kept, self.triple = [], ()
            self.events.append("hot_dice")

    def hand_after(self, keep, positions):
        on_table = list(zip(self.hand, self.dice, strict=True))
        for face in () if positions else keep:
            on_table.remove(next(die for die in on_table if die[1] == face))
        return [index for n, (index, _) in enumerate(on_table) if n not in (positions or ())]

    def do_roll(self, dice, keep=None, piggyback=False, positions=None):
        refuse_if(piggyback and not self.offer(), "no_offer")
        refuse_if(self.dice and not (keep or positions), "keep_required")
        hand = []
        if keep or positions:
            keep = self.checked_keep(keep, positions)
            refuse_if(not positions and self.ways_to_keep(keep) > 1, "ambiguous_keep")
            hand = self.hand_after(keep, positions)
        hand = hand or list(range(len(dice)))
        for index, face in zip(hand, dice, strict=True):
            die = self.me["loadout"][index] if self.me["loadout"] else FAIR
            refuse_if(not [die["joker"], *die["weights"]][face], "wrong_dice")
        if keep:
            self.set_aside(keep)
        elif piggyback:
            self.points, self.kept, self.triple = self.offered
            self.events.append("piggybacked")
        assert len(dice) + len(self.kept) == self.rules["dice_count"]
        self.dice, self.hand, self.offered = list(dice), hand, None
        self.events.append("rolled")
        if not self.kept and len(set(dice)) == 1 and dice[0] in self.rules["instant_win_faces"]:
            self.me["turns"] += 1
            self.events.append("instant_win")
            self.finish(self.current)
        elif not self.keeps():
            self.farkle()
        elif not self.choices():
            self.end_turn("overshot")

    def do_bank(self, keep=None, positions=None):
        refuse_if(not self.dice, "nothing_to_keep")
        best_first = sorted(self.choices(), key=self.order)
        if not (keep or positions):
            keep = next((k for k in best_first if not self.keep_refusal(k)), best_first[0])
        keep = self.checked_keep(keep, positions)
        refuse_if(self.keep_refusal(keep), self.keep_refusal(keep))
        self.set_aside(keep)
        offers = self.rules["piggyback"] and len(self.active) > 1
        self.bank(self.points, (self.points, self.kept, self.triple) if offers else None)

    def order(self, keep):
        left = len(self.dice) - len(keep) or self.rules["dice_count"]
        return -self.keeps()[keep], -left, keep

    def do_pass(self):
        self.end_turn("passed")

    def do_time_out(self):
        self.farkle("timed_out")

    def do_record(self, points):
        refuse_if(not self.manual, "wrong_dice_source")
        if not points:
            self.farkle()
        elif self.passes(points):
            self.end_turn("overshot")
        else:
            refuse_if(self.bank_refusal(points), "below_minimum")
            self.bank(points, None)

    def do_set_score(self, seat, score):
        rules = self.rules
        refuse_if(not self.manual, "wrong_dice_source")
        refuse_if(self.closer is not None or self.contenders, "too_late")
        refuse_if(seat not in self.active, "bad_seat")
        refuse_if(score >= rules["target"] and not rules["rounds"], "invalid_request")
        may_be_negative = rules["farkle_penalty"] and not rules["penalty_stops_at_zero"]
        refuse_if(score < 0 and not may_be_negative, "invalid_request")
        banks = self.as_banks(score)
        if banks and (old := self.players[seat]["banks"]):
            # As heights on the way up: those below the new top stay where they were.
            *heights, top = accumulate(old)
            top += score - self.players[seat]["score"]
            heights = [0, *(height for height in heights if height < top), top]
            banks = [high - low for low, high in pairwise(heights)]
        self.move_score(seat, score)
        self.players[seat].update(on_board=score != 0, banks=banks)
        self.events.append("score_set")
        if self.dice and not self.choices():
            self.end_turn("overshot")

    def do_join(self, name, loadout=None):
        refuse_if(self.closer is not None or self.contenders, "too_late")
        refuse_if(len(self.players) == 12, "bad_seat")
        self.seat_player(0, loadout)
        self.events.append("joined")

    def do_leave(self, seat):
        refuse_if(seat not in self.active, "bad_seat")
        self.players[seat]["active"] = False
        self.events.append("left")
        if len(self.can_win) < 2:
            self.finish(self.leader)
        elif seat == self.current:
            self.last_bank = None
            self.pass_the_dice()

    def do_come_back(self, seat):
        refuse_if(not self.manual, "wrong_dice_source")
        refuse_if(self.contenders, "too_late")
        refuse_if(seat in self.active, "bad_seat")
        self.players[seat]["active"] = True
        self.events.append("came_back")
        if self.closer is not None:
            count = len(self.players)
            ring = [(self.current + step) % count for step in range(1, count)]
            ahead = ring[: ring.index(self.closer)]
            if self.rules["equal_turns"]:
                ahead = range(self.current + 1, count)
            self.owed_a_turn = [later for later in ahead if later in self.active]

    def move_score(self, seat, score):
        if score != self.players[seat]["score"]:
            self.arrivals.remove(seat)
            self.arrivals.append(seat)
        self.players[seat]["score"] = score

    def bank(self, points, offered):
        self.move_score(self.current, self.me["score"] + points)
        self.me.update(on_board=True, farkles=0)
        if self.me["banks"] is not None:
            self.me["banks"] = [*self.me["banks"], points]
        fallen = self.bump(self.current)
        for seat in sorted(fallen):  # They got there in the same action, so they go by seat.
            self.arrivals.remove(seat)
            self.arrivals.append(seat)
        self.end_turn("banked", *["bumped"] * len(fallen), offered=offered, banked=points)

    def bump(self, arrival):
        """Returns the seats that fell, once for each fall."""
        score, fallen = self.players[arrival]["score"], []
        if not self.rules["bumping"] or self.closer is not None or self.contenders or score <= 0:
            return fallen
        for seat in sorted(self.active, key=lambda seat: (seat < self.current, seat)):
            if seat not in (arrival, self.current) and self.players[seat]["score"] == score:
                self.players[seat]["score"] = self.struck(seat)
                fallen += [seat, *self.bump(seat)]
        return fallen

    def struck(self, seat):
        """Forgets that seat's last bank, and returns the score without it."""
        player = self.players[seat]
        last = player["banks"].pop() if player["banks"] else 0
        return max(player["score"] - last, min(player["score"], 0))

    def farkle(self, event="farkled"):
        self.me["farkles"] += 1
        before = after = self.me["score"]
        if self.me["farkles"] == self.rules["farkle_streak"]:
            self.me["farkles"] = 0
            after = self.struck(self.current) if self.rules["farkles_strike_bank"] else after
            after -= self.rules["farkle_penalty"]
        self.move_score(
            self.current, max(after, 0) if self.rules["penalty_stops_at_zero"] else after
        )
        self.end_turn(event, *["penalized"] * (self.me["score"] != before))

    def end_turn(self, *events, offered=None, banked=None):
        rules = self.rules
        self.last_bank = banked and (self.current, banked)
        self.events += events
        self.me["turns"] += 1
        if not rules["rounds"] and self.closer is None and self.me["score"] >= rules["target"]:
            later = [seat for seat in self.active if seat > self.current]
            earlier = [seat for seat in self.active if seat < self.current]
            everyone = later + earlier if rules["final_round"] else []
            self.owed_a_turn = later if rules["equal_turns"] else everyone
            if not self.owed_a_turn:
                self.finish(self.current)
                return
            self.closer = self.current
            self.events.append("final_round")
        self.pass_the_dice(offered)

    def pass_the_dice(self, offered=None):
        if self.contenders:
            if later := [seat for seat in self.can_win if seat > self.current]:
                self.start_turn(later[0], offered)
            else:
                self.come_to_an_end()
            return
        seat = min(self.active, key=lambda seat: (seat <= self.current, seat))
        wraps = seat <= self.current and self.rules["rounds"]
        is_owed_none = self.closer is not None and seat not in self.owed_a_turn
        if is_owed_none or (wraps and self.round == self.rules["rounds"]):
            self.come_to_an_end()
        else:
            self.owed_a_turn = [other for other in self.owed_a_turn if other != seat]
            self.round += bool(wraps)
            self.start_turn(seat, offered)

    def start_turn(self, seat, offered=None):
        self.current = seat
        self.clear_turn(offered)
        self.events.append("turn_started")

    def come_to_an_end(self):
        if tied := self.to_play_off:
            self.contenders = tied
            self.events.append("playoff")
            self.start_turn(tied[0])
        else:
            self.finish(self.leader)

    def finish(self, winner):
        self.over, self.winner = True, winner
        self.clear_turn()
        self.events += ["won"] * (winner is not None)

    def warnings_for(self, player):
        rules = self.rules
        to_penalty = rules["farkle_streak"] - player["farkles"]
        punishes = rules["farkle_penalty"] or rules["farkles_strike_bank"]
        must_open = not player["on_board"] and rules["opening_score"] > max(
            rules["minimum_bank"], 50
        )
        return {
            "farkles_to_penalty": to_penalty if punishes else None,
            "opening_score": rules["opening_score"] if must_open else None,
        }

    def view(self):
        return {
            "phase": "finished" if self.over else "choose" if self.dice else "roll",
            "players": [player | self.warnings_for(player) for player in self.players],
            "current": self.current,
            "round": self.round if self.rules["rounds"] else None,
            "closer": self.closer,
            "contenders": self.contenders,
            "winner": self.winner,
            "turn": {
                "points": self.points,
                "kept": self.kept,
                "dice": self.dice,
                "hand": self.hand if self.me["loadout"] else None,
                "offer": self.offer(),
                "goal": self.goal(),
                "triple": list(self.triple) or None,
            },
        }
