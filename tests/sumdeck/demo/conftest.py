import shutil

import pytest

from sumdeck.demo import folder
from sumdeck.settings import Settings


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    settings = Settings(tmp_path_factory.mktemp("sample") / "data")
    folder.fill(settings.database_file)
    return settings.data_dir


@pytest.fixture
def sample(made_once, tmp_path):
    """The settings of a data folder that holds the sample school."""
    return Settings(shutil.copytree(made_once, tmp_path / "sample"))
