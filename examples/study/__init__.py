"""The arithmetic, report and plot of `balance_study.py`."""
