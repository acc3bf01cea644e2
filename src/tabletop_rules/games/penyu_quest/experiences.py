"""The regional rule, and doubling."""

from collections.abc import Container

from .pieces import Card, Experience


def meets_regional_rule(experience: Experience, regions: Container[str]) -> bool:
    """An Experience needs a City in its region. `regions` are those of a seat's Cities."""
    return experience.region in regions


def doubled(points: int) -> int:
    return 2 * points


def experience_points(experience: Experience, cities: Container[Card]) -> int:
    """An Experience scores double if it names one of these Cities."""
    matches = experience.city is not None and experience.city in cities
    return doubled(experience.points) if matches else experience.points
