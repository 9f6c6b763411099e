"""A win in a kept riichi game: what the log knows of it, and who takes the honba and the sticks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...referee.entries.moves import Win
from ...referee.entries.questions import NeedToKnowError, Question, refusal
from ...referee.entries.values import FactValues
from ...referee.judging.play import Judgement, Play
from ...referee.judging.played import Played
from ...referee.judging.policies import Evidence
from ...referee.judging.records import POT, Transfer, as_number, paid_back, paid_by
from ...referee.judging.wins import judge_win, last_win
from ...scoring.facts import Fact
from ...scoring.trials import contradiction
from ...scoring.waits import left_in_the_pool
from ...text import Text
from ...tiles.hand import Hand
from ...tiles.notation import LooseTiles
from .entries import Declaration, abandoned, has_declared
from .facts import DORA, HONBA, LIABLE, ON_RIICHI_DISCARD, RIICHI, STICKS, URA_DORA
from .game import NOBODY_LIABLE
from .payments import STICK, honba_shares
from .without_tiles import ask_for_fu, ask_if_open, fu_of_patterns

STICKS_TAKEN = Text("riichi sticks")
_DECLARATIONS = ("riichi", "double_riichi")


def judge_riichi_win(play: Play, win: Win) -> Judgement:
    win = _with_its_discard(play, win)
    says_riichi = any(win.facts.get(id) or id in win.patterns for id in _DECLARATIONS)
    if says_riichi and not has_declared(play, win.winner):
        play.imply(Declaration(player=win.winner))
    if win.patterns and not win.hand and (shown := [fact for fact in (DORA, URA_DORA) if win.facts.get(fact.id)]):
        raise contradiction(shown[0], Text("without the hand's tiles, each dora must be given as a pattern"))
    if win.patterns and (win.discarder or win.self_draw):
        ask_if_open(win, has_declared(play, win.winner))
    judgement = judge_win(play, win)
    if judgement.result and not judgement.result.total:
        raise NeedToKnowError(
            Question("total", Text("The hand has no yaku, so how many han is it worth?"), (), "total")
        )
    if judgement.result and win.by_word:
        ask_for_fu(win, judgement.result.total)
    earlier = play.of_kind(Win)
    if not play.table.claims.wins_that_stand(len(earlier) + 1):
        undone = [each for _, record in earlier for each in paid_back(record.transfers, Text("abandoned hand"))]
        return Judgement(abandoned("three_wins"), undone, entry=judgement.entry)
    _offer_the_stick_back(play, win)
    return judgement


def is_abandoned(wins: int, option: FactValues) -> bool:
    return wins == 3 and option["winners"] == "two"


def _with_its_discard(play: Play, win: Win) -> Win:
    """A hand that is one short may have left its winning tile in the pool. Nothing says so, so the table must."""
    hand = win.hand
    if not hand or hand.winning or hand.size != play.rules.hand_size - 1 or win.self_draw or win.by_word:
        return win
    last = last_win(play) if win.same_discard else None
    if last and (first := last.entry.hand) and first.winning:
        return replace(win, hand=_plus(hand, LooseTiles((first.winning,), (first.winning,) * first.red_winning)))
    if (win.discarder or win.same_discard) and (ways := left_in_the_pool(play.rules, hand)):
        answers = (replace(win, hand=_plus(hand, way)).as_answer(way.term, {"win_tile": str(way)}) for way in ways)
        text = Text("The hand is one tile short. If the winning tile is still in the pool, which is it?")
        raise NeedToKnowError(Question("win_tile", text, tuple(answers)))
    return win


def _plus(hand: Hand, won: LooseTiles) -> Hand:
    hand = hand.plus(won.tiles[0])
    return replace(hand, red_fives=hand.red_fives + won.red_fives, red_winning=bool(won.red_fives))


def _offer_the_stick_back(play: Play, win: Win) -> None:
    """A declaration is tapped in as it is made, before anyone can win on its tile."""
    last = play.last_move
    is_latest = last and isinstance(last.entry, Declaration) and last.entry.player == win.discarder
    if is_latest and ON_RIICHI_DISCARD.id not in win.facts:
        answers = (
            replace(win, facts={**win.facts, **said}).as_answer(label, {"facts": said})
            for label, said in (
                (Text("No"), {ON_RIICHI_DISCARD.id: False}),
                (Text("Yes"), {ON_RIICHI_DISCARD.id: True}),
            )
        )
        text = Text("Was it the very tile with which {player} declared riichi? That stick is then not paid.")
        play.offers.append(Question(ON_RIICHI_DISCARD.id, text.format(player=win.discarder), tuple(answers)))


def _nearest(play: Played, wins: Sequence[Win]) -> Win:
    order = play.in_turn_from(wins[0].discarder or wins[0].winner)
    return min(wins, key=lambda win: order.index(win.winner))


def honba_and_sticks(play: Played, win: Win) -> list[Transfer]:
    """Whatever an earlier winner on this discard took, and should not have now, goes back."""
    earlier, option = play.of_kind(Win), play.rules.option
    wins = [*(move.entry for move in earlier), win]
    nearest, transfers = _nearest(play, wins), []
    if earlier and nearest is win and option["winners"] != "all":
        first = _nearest(play, wins[:-1])
        situation = play.situation(first.winner, first.discarder, {LIABLE.id: first.facts.get(LIABLE.id)})
        for payer, share in play.by_name(honba_shares(play.deal.repeats, situation, option)).items():
            transfers += paid_by(first.winner, [payer], share, HONBA.name)

    taken: Counter[str] = Counter()
    for each in (each for _, record in earlier for each in record.transfers):
        if each.payer is POT:
            taken[str(each.payee)] += int(each.points)
        elif each.payee is POT:
            taken[str(each.payer)] -= int(each.points)
    due = Counter(
        {each.winner: STICK for each in wins if option["winners"] == "all" and has_declared(play, each.winner)}
    )
    if win.discarder and any(each.facts.get(ON_RIICHI_DISCARD.id) for each in wins):
        due[win.discarder] = STICK
    due[nearest.winner] += int(play.pot) + taken.total() - due.total()
    transfers += [Transfer(player, POT, points, STICKS_TAKEN) for player, points in (taken - due).items()]
    return transfers + [Transfer(POT, player, points, STICKS_TAKEN) for player, points in (due - taken).items()]


class RiichiEvidence(Evidence):
    def known_facts(self, play: Played, win: Win) -> FactValues:
        """The sticks are left out, since the pot pays them."""
        earlier, declared = [move.entry for move in play.of_kind(Win)], has_declared(play, win.winner)
        sticks = as_number(play.pot) // STICK - declared
        _agree(win, HONBA, play.deal.repeats)
        _agree(win, STICKS, sticks)
        if win.facts.get(LIABLE.id) == win.winner:
            raise contradiction(LIABLE, NOBODY_LIABLE)
        if win.facts.get(ON_RIICHI_DISCARD.id) and win.discarder and not has_declared(play, win.discarder):
            raise contradiction(ON_RIICHI_DISCARD, Text("the discarder had not declared riichi"))
        takes_honba = self.option["winners"] == "all" or _nearest(play, [*earlier, win]) is win
        known: dict[str, object] = {HONBA.id: play.deal.repeats * takes_honba, STICKS.id: 0, **fu_of_patterns(win)}
        if declared:
            _agree(win, RIICHI, True)
            known[RIICHI.id] = True
        # These are the same for everyone who wins on one tile.
        for id in (DORA.id, "last_tile", *[URA_DORA.id] * declared):
            if id not in win.facts and (said := [each.facts[id] for each in earlier if id in each.facts]):
                known[id] = said[0]
        return known


def _agree(win: Win, fact: Fact, logged: object) -> None:
    if win.facts.get(fact.id, logged) != logged:
        raise refusal(
            "contradiction",
            Text("The game's log says otherwise about {fact}; drop that fact, or correct the log."),
            fact=fact,
        )
