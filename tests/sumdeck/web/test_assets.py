import gzip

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


def test_a_font_a_range_and_a_head_request_are_left_as_they_are(fetch):
    font = fetch("vendor/lexend/lexend-latin-wght-normal.woff2", **TAKES_GZIP)
    part = fetch("css/base.css", Range="bytes=0-9", **TAKES_GZIP)
    head = fetch("css/base.css", "HEAD", **TAKES_GZIP)
    assert [reply.content_encoding for reply in (font, part, head)] == [None] * 3
    assert (len(part.data), head.content_length) == (10, len(fetch("css/base.css").data))
