import gzip
import mimetypes

import pytest

pytestmark = pytest.mark.parametrize("database", ["sqlite"])
TAKES_GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.fixture
def fetch(app):
    def fetched(path, method="GET", **headers):
        address = app.jinja_env.globals["static"](path)
        return app.test_client().open(address, method=method, headers=headers)

    return fetched


@pytest.mark.parametrize("path", ["css/base.css", "vendor/htmx/htmx.esm.min.js", "img/pip.svg"])
def test_text_is_compressed_only_for_a_browser_that_takes_it(fetch, path):
    plain, packed = fetch(path), fetch(path, **TAKES_GZIP)
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert packed.content_length == len(packed.data) < len(plain.data)
    for reply in (plain, packed):
        assert reply.headers["Vary"] == "Accept-Encoding"
        assert reply.cache_control.immutable


def test_a_font_and_a_range_are_left_as_they_are(fetch):
    font = fetch("vendor/lexend/lexend-latin-wght-normal.woff2", **TAKES_GZIP)
    part = fetch("css/base.css", Range="bytes=0-999", **TAKES_GZIP)
    assert [reply.content_encoding for reply in (font, part)] == [None, None]
    assert part.data == fetch("css/base.css").data[:1000]


@pytest.mark.parametrize("headers", [{}, TAKES_GZIP])
def test_a_head_request_describes_what_a_get_would_send(fetch, headers):
    head, whole = fetch("css/base.css", "HEAD", **headers), fetch("css/base.css", **headers)
    assert (head.content_encoding, head.content_length) == (whole.content_encoding, len(whole.data))
    assert head.data == b""


def test_a_script_has_its_type_whatever_the_system_says(request, settings):
    mimetypes.add_type("text/plain", ".js")
    script = request.getfixturevalue("fetch")("js/live.js")
    assert script.mimetype == "text/javascript"
    assert "Set-Cookie" not in script.headers


def test_a_missing_file_is_not_cached(fetch):
    reply = fetch("css/missing.css")
    assert reply.status_code == 404
    assert not reply.cache_control.immutable
