"""The games as PettingZoo environments, OpenSpiel games and tensors. See docs/adapters.md.

Import `pettingzoo`, `openspiel` or `tensors` from here. Each needs an extra, so none is loaded now.
"""
