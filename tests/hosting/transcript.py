"""Print what the seats are told in the named fixtures, to compare between processes."""

import json
import sys

import tabletop_rules as tr
from tests.hosting.samples import recorded, steps

for match in map(recorded, sys.argv[1:]):
    for count, step in enumerate(steps(match)):
        seat = count % match.players
        told = [step.legal_moves, step.events(seat, since=max(count - 1, 0)), step.outcome]
        if count % 10 == 0:
            told.append(step.view(seat, recall=True))
        print(json.dumps(tr.to_data(told)))
    print(tr.dumps(match))
