import pytest

from tabletop_rules.testing.promises import coverage, tour


@pytest.fixture
def short_tour(monkeypatch):
    """Fewer matches, for a test that does not wait for a rare position."""
    monkeypatch.setattr(tour, "MATCHES", 20)
    monkeypatch.setattr(tour, "_POSITIONS", 500)


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr(coverage, "_BUDGET", 100)
