from hypothesis import HealthCheck, settings

# The same examples on every run and machine, and no verdict that depends on speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
