from pathlib import Path

from hypothesis import HealthCheck, Phase, settings

# Seeded, and free of clocks, so that a busy machine cannot fail a test.
# `--hypothesis-profile=deep` searches afresh and for longer, and adds the tests marked `deep`.
UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, **UNTIMED)
settings.register_profile("deep", derandomize=False, max_examples=2000, **UNTIMED)
# For mutation testing, which needs to know only whether a test fails.
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("seeded")

SLOW_CASES = Path(__file__).with_name("slow_cases.txt").read_text(encoding="utf-8").splitlines()


def pytest_configure(config):
    config.addinivalue_line("markers", "deep: runs only with --hypothesis-profile=deep")


def pytest_collection_modifyitems(config, items):
    if settings.get_current_profile_name() != "deep":
        config.hook.pytest_deselected(items=[it for it in items if is_deep(it)])
        items[:] = [it for it in items if not is_deep(it)]


def is_deep(item):
    return item.get_closest_marker("deep") or item.nodeid.removeprefix("tests/") in SLOW_CASES
