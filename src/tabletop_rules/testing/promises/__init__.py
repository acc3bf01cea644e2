"""The promises that `check_game` holds a game to. `tour.py` says which is checked when."""
