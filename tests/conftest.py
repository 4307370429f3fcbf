import gc
import os
import shutil
from pathlib import Path
from tempfile import mkdtemp

import hypothesis
import pytest

from sumdeck.factory import create_app
from sumdeck.models import db
from sumdeck.settings import DATABASE_VARIABLE, Settings
from tests import reuse
from tests.postgresql import Cluster, find_programs
from tests.servers import Server, give_up

DATABASES = ("sqlite", "postgresql")

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_finish():
    """As a worker does: the collector would otherwise keep walking everything that was imported."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_generate_tests(metafunc):
    """A web test runs on each database, unless it names its own or is marked `one_database`."""
    is_web_test = metafunc.definition.path.is_relative_to(Path(__file__).parent / "sumdeck")
    chosen = any("database" in mark.args[0] for mark in metafunc.definition.iter_markers("parametrize"))
    if is_web_test and "database" in metafunc.fixturenames and not chosen:
        is_enough = metafunc.definition.get_closest_marker("one_database")
        metafunc.parametrize("database", DATABASES[:1] if is_enough else DATABASES)


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture(autouse=True)
def own_environment():
    """No test may reach the database or provider that the shell names, or leave its own for the next."""
    before = dict(os.environ)
    for name in (DATABASE_VARIABLE, *(name for name in before if name.startswith("SUMDECK_"))):
        os.environ.pop(name, None)
    yield
    for name in os.environ.keys() - before.keys():
        del os.environ[name]
    os.environ.update(before)


@pytest.fixture(scope="session")
def postgresql():
    if not (programs := find_programs()):
        give_up("PostgreSQL's server is not on PATH or in a usual folder.")
    cluster = Cluster(programs)
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def fresh_data(tmp_path_factory):
    """A migrated, empty data folder, made once and copied for each test."""
    folder = tmp_path_factory.mktemp("fresh")
    create_app(Settings(folder))
    return folder


@pytest.fixture(scope="session")
def fresh_template(postgresql, tmp_path_factory):
    """The same for PostgreSQL."""
    name = postgresql.create()
    create_app(Settings(tmp_path_factory.mktemp("unused"), postgresql.url(name)))
    return name


@pytest.fixture
def data_dir(fresh_data, tmp_path):
    return shutil.copytree(fresh_data, tmp_path / "data")


@pytest.fixture
def new_settings(request, tmp_path):
    """Makes a database of either kind that Sumdeck has never opened, or a copy of a PostgreSQL template."""
    names = []

    def make(database, template="template0"):
        folder = Path(mkdtemp(dir=tmp_path)) / "data"
        if database == "sqlite":
            return Settings(folder)
        cluster = request.getfixturevalue("postgresql")
        names.append((cluster, cluster.create(template)))
        return Settings(folder, cluster.url(names[-1][1]))

    yield make
    for cluster, name in names:
        cluster.drop(name)


@pytest.fixture
def settings(request, database, new_settings):
    """Those of `app`, for a test that starts a second."""
    if database == "sqlite":
        return Settings(request.getfixturevalue("data_dir"))
    return new_settings(database, request.getfixturevalue("fresh_template"))


@pytest.fixture
def serve(tmp_path):
    """Starts `sumdeck serve` on some settings. Whatever is still running is killed after the test."""
    servers = []

    def start(settings, *options, **more):
        servers.append(Server(settings, options, tmp_path / f"server-{len(servers)}.log", **more))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session", autouse=True)
def compile_once():
    with pytest.MonkeyPatch.context() as patch:
        reuse.share_routes(patch)
        reuse.share_templates(patch)
        yield


@pytest.fixture(scope="session")
def compiled_statements():
    return {database: reuse.CompiledStatements() for database in DATABASES}


@pytest.fixture
def app(settings, compiled_statements):
    app = create_app(settings)
    app.testing = True
    with app.app_context():
        db.engine.update_execution_options(compiled_cache=compiled_statements[db.engine.dialect.name])
    yield app
    with app.app_context():
        db.engine.dispose()
