import pytest

from tests.hardware.fake_pi import PI_3, PI_4, PI_5


@pytest.mark.parametrize(("revision", "generation"), [(PI_3, 3), (PI_4, 4), (PI_5, 5), (1, None)])
def test_the_revision_tells_the_generation(fake_pi, app, revision, generation):
    fake_pi(revision)
    program = "from hardware.pi_model import *; print(getattr(pi_model(), 'generation', 'null'))"
    assert app(program).rest() == [generation]
