"""Whatever changes on the table is told by an event: a client keeps its own table from them."""

import random
from collections import Counter

import pytest

import tabletop_rules as tr
from tabletop_rules import bots
from tabletop_rules.games import mythic_quests as mythic, penyu_quest as penyu, quest_kids as kids


def mythic_table(view):
    return {
        "quest": view.quest,
        "fate": view.fate,
        "trump": view.trump,
        "held": list(view.hand_sizes),
        "boasts": list(view.boasts),
        "wins": list(view.wins),
        "cards": [(each.seat, each.card, each.declared) for each in view.challenge],
        "leader": view.challenge[0].seat if view.challenge else view.to_move,
        "treasure": (view.treasure, view.treasure_seat),
        "totals": list(zip(view.scores, view.threat, strict=True)),
    } | ({} if view.phase in ("play", "declare") else {"leader": None})


def tell_mythic(table, event):
    seats = len(table["held"])
    match event:
        case mythic.TrumpChosen():
            table["trump"] = event.kingdom
        case mythic.Dealt():
            table["held"] = [event.count] * seats
        case mythic.Boasted():
            table["boasts"][event.seat] = event.wins
        case mythic.BoastsEnded():
            table["leader"] = event.leader
        case mythic.CardPlayed():
            table["held"][event.seat] -= 1
            table["cards"].append((event.seat, event.card, None))
        case mythic.AllyDeclared():
            table["cards"][-1] = (event.seat, mythic.ALLY, event.card)
        case mythic.ChallengeEnded():
            table.update(cards=[], leader=event.next_leader)
            if event.challenge.scored:
                table["wins"][event.challenge.winner] += 1
        case mythic.TreasureMoved():
            table["treasure"] = (event.status, event.seat)
        case mythic.QuestScored():
            table["totals"][event.seat] = (event.line.gold, event.line.threat)
        case mythic.QuestBegun():
            table.update(quest=event.quest, fate=event.fate, trump=None, wins=[0] * seats)
            table.update(boasts=[None] * seats, treasure=("unplayed", None))


def penyu_table(view):
    return {
        "turn": (view.turn, view.rounds_played),
        "held": list(view.hand_sizes),
        "deck": view.deck_size,
        "discard": Counter(view.discard),
        "permanent": list(view.permanent_discard),
        "face_up": list(map(list, view.face_up)),
        "scores": list(view.scores),
        "action": view.action,
        "claim": view.claim and (view.claim.city, view.claim.owed),
        "delays": list(view.delays),
    }


def tell_penyu(table, event):
    if event.reveals:  # To a spectator, that is a card leaving a hand.
        table["held"][event.seat] -= 1
    match event:
        case penyu.Drew():
            table["held"][event.seat] += event.count
            table["deck"] -= event.count
        case penyu.TookDiscard():
            table["held"][event.seat] += 1
            table["discard"][event.card] -= 1
        case penyu.Discarded():
            table["discard"][event.card] += 1
        case penyu.Reshuffled():
            table.update(deck=event.count, discard=Counter())
        case penyu.ActionPlayed():
            table["action"] = event.card
        case penyu.ActionSpent():
            table.update(action=None, permanent=[*table["permanent"], event.card])
        case penyu.Targeted():
            table["delays"][event.target] += event.card == "traffic-jam"
        case penyu.TurnMissed():
            table["delays"][event.seat] -= 1
        case penyu.ClaimBegun():
            table["claim"] = (event.card, event.cost)
        case penyu.TravelSpent():
            table["claim"] = (table["claim"][0], event.owed)
            table["permanent"].append(event.card)
        case penyu.CityClaimed() | penyu.ExperiencePlayed():
            table["claim"] = None
            table["face_up"][event.seat].append(event.card)
            table["scores"][event.seat] += event.points
        case penyu.TurnEnded():
            table["turn"] = (event.next_seat, event.rounds_played)


def kids_table(view):
    def won(holding):
        allies = [(tile.ally, tile.starred, tile.used) for tile in holding.allies]
        return {*holding.heroes, *holding.bad_guys, *holding.tokens, *allies}

    return {
        "turn": view.to_move,
        "face_down": set(view.face_down),
        "face_up": dict(view.face_up),
        "won": list(map(won, view.holdings)),
        "pile": view.pile_size,
        "gate_open": view.gate_open,
    }


def tell_kids(table, event):
    won = table["won"][getattr(event, "seat", 0)]
    match event:
        case kids.Flipped():
            table["face_down"].remove(event.position)
            table["face_up"][event.position] = event.tile
        case kids.PairTaken():
            for position in event.positions:
                del table["face_up"][position]
            won.add((event.tile, True, False) if event.role == "ally" else event.tile)
        case kids.AllyGiven():
            table["won"][event.to].add((event.tile, False, False))
        case kids.AllyUsed():
            won ^= {(event.tile, event.starred, False), (event.tile, event.starred, True)}
        case kids.TreasureDrawn() | kids.TokenTraded():
            won ^= {event.token}
            table["pile"] += 1 if event.kind == "token_traded" else -1
        case kids.GateOpened():
            table["gate_open"] = True
        case kids.TurnEnded():
            table["face_down"].update(event.turned_back)
            table.update(face_up={}, turn=event.next_seat)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "options", "table_of", "tell"),
    [
        (mythic, mythic.Options(target=150, treasure="next_challenge"), mythic_table, tell_mythic),
        (penyu, penyu.Options(ending="time", rounds=40), penyu_table, tell_penyu),
        (kids, kids.Options(), kids_table, tell_kids),
    ],
    ids=tr.GAMES,
)
def test_the_events_keep_a_table_up_to_date(game, options, table_of, tell, seed):
    match, rng = tr.Match.start(game, 3, seed=seed, options=options), random.Random(seed)
    table, seats = table_of(match.view(None)), [bots.heuristic(game), bots.uniform()]
    while not match.outcome and match.move_count < 400:
        assert table == table_of(match.view(None))
        match = bots.play(match, [rng.choice(seats)] * 3, seed=seed, max_moves=1)
        for event in match.events(None, since=match.move_count - 1):
            tell(table, event)
