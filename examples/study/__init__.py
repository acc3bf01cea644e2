"""A study of balance: `balance.py` plays the games. README.md is the manual."""
