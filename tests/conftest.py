import shutil

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import BytecodeCache

from sumdeck.factory import create_app
from sumdeck.models import db
from sumdeck.settings import Settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def fresh_data(tmp_path_factory):
    """A migrated, empty data folder, made once and copied for each test."""
    folder = tmp_path_factory.mktemp("fresh")
    create_app(Settings(folder))
    return folder


@pytest.fixture
def data_dir(fresh_data, tmp_path):
    return shutil.copytree(fresh_data, tmp_path / "data")


@pytest.fixture(scope="session")
def compiled_templates():
    return CompiledTemplates()


@pytest.fixture
def app(data_dir, compiled_templates):
    app = create_app(Settings(data_dir))
    app.testing = True
    app.jinja_env.bytecode_cache = compiled_templates
    yield app
    with app.app_context():
        db.engine.dispose()


class CompiledTemplates(BytecodeCache):
    """Spares each test's app from compiling the templates again."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code
