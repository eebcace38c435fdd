import pytest


@pytest.fixture(scope="session", params=["glove-test+companion", "companion"])
def mix(request, real_models):
    """What users play with: both models, or the companion where GloVe cannot be had."""
    return real_models.mix(request.param)


@pytest.fixture(scope="session")
def both(real_models):
    return real_models.mix("glove-test+companion")
