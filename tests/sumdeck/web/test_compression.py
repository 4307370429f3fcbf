import gzip

import pytest

pytestmark = pytest.mark.parametrize("database", ["sqlite"])
TAKES_GZIP = {"Accept-Encoding": "gzip"}


@pytest.mark.parametrize("start", ["start_triangle", "start_connect15"])
def test_a_games_page_is_compressed_for_a_browser_that_takes_it(guest, start):
    getattr(guest, start)()
    packed = guest.client.get(guest.url, headers=TAKES_GZIP)
    assert b"</html>" in gzip.decompress(packed.data)
    assert "Accept-Encoding" in packed.vary
    assert guest.client.get(guest.url).content_encoding is None


def test_no_other_page_is_compressed(school, teacher):
    for path in ("/account", "/triangle/new", f"/classes/{school.oak.id}"):
        reply = teacher.client.get(path, headers=TAKES_GZIP)
        assert (reply.status_code, reply.content_encoding) == (200, None), path
