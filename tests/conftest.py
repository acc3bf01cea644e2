from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

# Seeded, and free of clocks, so that a busy machine cannot fail a test.
# `--hypothesis-profile=deep` searches afresh and for longer.
UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, **UNTIMED)
settings.register_profile("deep", derandomize=False, max_examples=2000, **UNTIMED)
# For mutation testing, which needs to know only whether a test fails.
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("seeded")

# Hypothesis also draws constants from our modules loaded so far, which would make a seeded test
# depend on the tests before it. It has no setting for this.
providers.is_local_module_file = lambda path: False
