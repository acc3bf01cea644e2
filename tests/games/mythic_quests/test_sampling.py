"""`determinize`: a sample keeps what the view knows, and is uniform over the rest."""

from collections import Counter
from itertools import combinations
from math import sqrt

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests as game
from tests.games.mythic_quests.positions import (
    ALL_CARDS,
    PLAYER_COUNTS,
    hands_of,
    lay,
    model_of,
    position,
    random_steps,
    start,
    table,
    texts,
)
from tests.helpers import play
from tests.models.mythic_quests import JOKERS, RANKS

each_memory = pytest.mark.parametrize("recall", [False, True], ids=["no recall", "recall"])


def whole(kingdom):
    return " ".join(rank + kingdom for rank in RANKS)


def frozen(hands):
    return tuple(map(frozenset, hands))


def sampled_hands(view, count):
    return [frozen(hands_of(game.determinize(view, seed=seed))) for seed in range(count)]


def assert_uniform(drawn, possible):
    """Exactly the possible outcomes are drawn, and chi-square is within four deviations."""
    counts, expected = Counter(drawn), len(drawn) / len(possible)
    assert set(counts) == set(possible)
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    freedom = len(possible) - 1
    assert chi_square <= freedom + 4 * sqrt(2 * freedom)


class FirstQuest:
    """Some uniform moves of a first quest, and the naive model as the judge of other deals."""

    def __init__(self, players, seed, cards_left):
        self.options = game.Options(first_fate=0)
        self.moves = []
        opening = game.new_game(players, seed=seed, options=self.options)
        self.fallen, mover = [[] for _ in range(players)], 0
        for move, self.state in random_steps(opening, seed, 100):
            self.moves.append(str(move))
            if isinstance(move, game.Play):
                self.fallen[mover].append(str(move.card))
            mover = game.to_move(self.state)
            if sum(table(self.state).hand_sizes) == cards_left:
                break

    def allows(self, hands):
        """Whether the same moves are legal from a deal that leaves these hands now."""
        dealt = [[*hand, *fallen] for hand, fallen in zip(hands, self.fallen, strict=True)]
        model = model_of(len(hands), self.options, lambda: dealt)
        for move in self.moves:
            if move not in model.legal():
                return False
            model.play(move)
        return True

    def every_deal(self, view):
        """Each way to fill the other hands from the unseen cards, legal or not."""
        unseen = set(ALL_CARDS).difference(texts(view.hand), *self.fallen)
        deals = [()]
        for seat, size in enumerate(view.hand_sizes):
            if seat == view.seat:
                deals = [(*deal, texts(view.hand)) for deal in deals]
            else:
                deals = [
                    (*deal, hand)
                    for deal in deals
                    for hand in combinations(unseen.difference(*deal), size)
                ]
        return [frozen(deal) for deal in deals]


@each_memory
@pytest.mark.parametrize(
    ("players", "options"),
    [
        *((players, game.Options(target=20)) for players in PLAYER_COUNTS),
        (2, attrs.evolve(game.SHORT_TEXT, target=20)),
        (5, game.SHORT_TEXT),
        (3, game.Options(hand_size=2)),
    ],
)
def test_at_every_move_a_sample_gives_back_the_view_and_the_moves(players, options, recall):
    opening = game.new_game(players, seed=players, options=options)
    seats = [*range(players), None]
    states = [opening, *(state for _, state in random_steps(opening, 1, 80))]
    for number, state in enumerate(states):
        for seat in {game.to_move(state), seats[number % len(seats)]}:
            view = game.view(state, seat, recall=recall)
            sample = game.determinize(view, seed=number)
            assert game.view(sample, seat, recall=recall) == view
            assert game.determinize(attrs.evolve(view), seed=number) == sample
            assert game.outcome(sample) == game.outcome(state)
            if seat == game.to_move(state):
                assert game.legal_moves(sample) == game.legal_moves(state)


@each_memory
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_sample_holds_each_card_once_and_plays_out_the_quest(players, recall):
    quest = FirstQuest(players, seed=players, cards_left=25)
    view = game.view(quest.state, 0, recall=recall)
    shown = view.recall.challenges if recall else [view.last_challenge]
    gone = [str(p.card) for cards in (view.challenge, *(c.cards for c in shown)) for p in cards]
    for seed in range(5):
        sample = game.determinize(view, seed=seed)
        held = [card for hand in hands_of(sample) for card in hand]
        assert len({*held, *gone}) == 25 + len(gone)
        moves = [move for move, _ in random_steps(sample, seed, 27)]
        plays = [str(move.card) for move in moves if isinstance(move, game.Play)]
        assert sorted(plays) == sorted(held)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("cards_left", [30, 17, 9])
def test_with_recall_the_moves_so_far_are_legal_in_every_sample(players, cards_left):
    quest = FirstQuest(players, seed=cards_left, cards_left=cards_left)
    for seat in (1, None):
        samples = sampled_hands(game.view(quest.state, seat, recall=True), 4)
        assert all(map(quest.allows, samples))


@pytest.mark.parametrize(
    ("players", "seed", "cards_left", "seat"),
    [
        (3, 2, 8, 0),
        (3, 5, 8, 0),
        (3, 7, 5, None),
        (5, 2, 7, 2),
        (5, 8, 7, 2),
        pytest.param(5, 61, 5, 0, id="two seats with the same void"),
    ],
)
def test_samples_are_uniform_over_the_deals_that_brute_force_allows(
    players, seed, cards_left, seat
):
    quest = FirstQuest(players, seed, cards_left)
    view = game.view(quest.state, seat, recall=True)
    deals = quest.every_deal(view)
    possible = [deal for deal in deals if quest.allows(deal)]
    assert 10 <= len(possible) < len(deals)
    assert_uniform(sampled_hands(view, 60 * len(possible)), possible)


def test_cards_that_were_never_dealt_are_mixed_back_in():
    view = game.view(position("2C / 3C"), 0)
    drawn = [card for _, (card,) in sampled_hands(view, 600)]
    assert_uniform(drawn, set(ALL_CARDS) - {"2C"})


def test_without_recall_only_the_challenges_on_show_rule_out_cards():
    state = position("2C 2D 2H 2S / 3H 4H 5H 6H", "2C 3H 2D 4H 2S 5H")
    drawn = {card for _, (card,) in sampled_hands(game.view(state, 0), 400)}
    assert drawn == {card for card in ALL_CARDS if card[-1] != "S"} - {"2H", "5H"}


def test_without_recall_a_fallen_dragon_and_treasure_stay_gone():
    hands = f"dragon {whole('C')} / treasure {whole('D')}"
    state = position(hands, "dragon treasure 2C 2D 3C 3D")
    drawn = {card for _, hand in sampled_hands(game.view(state, 0), 30) for card in hand}
    assert drawn & {"ally", "dragon", "treasure"} == {"ally"}


def split_deck(challenges):
    """Seat 0 leads Orcs and Dwarves in turn, and seat 1 shows that it has neither."""
    hands = f"{whole('C')} {whole('D')} ally / {whole('H')} {whole('S')} dragon"
    leads = [f"{rank}C {rank}H" for rank in RANKS], [f"{rank}D {rank}S" for rank in RANKS]
    cards = [pair for pairs in zip(*leads, strict=True) for pair in pairs][:challenges]
    return position(hands, " ".join(cards), trump="C")


def test_without_recall_a_dragon_or_treasure_still_to_come_is_not_among_the_forgotten():
    view = game.view(split_deck(26), 0)
    assert_uniform([card for _, (card,) in sampled_hands(view, 60)], ["dragon", "treasure"])


def test_a_tight_position_is_dealt_without_retries():
    # Fewer than one blind deal in 10**11 would keep seat 1's two voids.
    view = game.view(split_deck(2), None, recall=True)
    samples = sampled_hands(view, 30)
    assert {card[-1] for _, hand in samples for card in hand if card not in JOKERS} == {"H", "S"}
    assert len(set(samples)) >= 29  # Of 351 x 26 deals, one may come up twice.


def test_a_position_with_one_possible_deal_gives_that_deal():
    # Seat 1 shows that it lacks three kingdoms, and five players leave no card aside.
    lead = "AC AD AH KC KD KH ally dragon treasure 2S 3S"
    undead = "4S 5S 6S 7S 8S 9S 10S JS QS KS AS"
    state = position(f"{lead} / {undead} / / /", trump="C", seed=1)
    for card in ("AC", "AD", "AH"):
        state = lay(state, card)
        for _ in range(4):
            state = game.apply(state, game.legal_moves(state)[0])
    own = frozenset(undead.split()[3:])
    assert {hands[1] for hands in sampled_hands(game.view(state, 0, recall=True), 20)} == {own}


def test_a_view_that_no_deal_agrees_with_is_refused():
    view = attrs.evolve(game.view(split_deck(2), 0, recall=True), hand_sizes=(25, 27))
    with pytest.raises(tr.SetupError) as caught:
        game.determinize(view, seed=0)
    assert str(caught.value) == "view: no deal of the cards agrees with it"


def test_a_sample_depends_on_the_view_and_its_own_seed_alone():
    twins = [position("2C 3C / 4C 5C", seed=1), position("2C 3C / KS dragon", seed=2)]
    one, other = (game.determinize(game.view(state, 0), seed=7) for state in twins)
    assert one == other
    assert one != game.determinize(game.view(twins[0], 0), seed=8)


def test_a_sample_before_the_deal_forgets_the_setup_and_deals_from_its_own_seed():
    view = game.view(start("2C 3C / 4C 5C"), 0)
    for seed in (1, 2):
        hands = hands_of(play(game, game.determinize(view, seed=seed), "trump C"))
        deck = tr.shuffled(ALL_CARDS, seed, 1)
        assert frozen(hands) == frozen([deck[:2], deck[2:4]])


def test_the_next_quest_of_a_sample_is_dealt_from_its_own_seed():
    view = game.view(position("2C / 3C", "2C"), 1)
    for seed in (1, 2):
        state = play(game, game.determinize(view, seed=seed), "play 3C, trump C")
        assert hands_of(state) == [[card] for card in tr.shuffled(ALL_CARDS, seed, 2)[:2]]


@each_memory
def test_a_sample_keeps_a_challenge_that_no_card_won(recall):
    options, setup = game.Options(first_fate=1), game.Setup(hands=["dragon", "treasure"])
    state = game.new_game(2, seed=1, options=options, setup=setup)
    state = play(game, state, "trump H, boast 1, boast 0, play dragon, play treasure")
    view = game.view(state, 0, recall=recall)
    assert view.last_challenge.winner is None
    assert game.view(game.determinize(view, seed=1), 0, recall=recall) == view
