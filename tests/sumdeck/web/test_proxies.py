from dataclasses import replace

import pytest
from flask import request

from sumdeck.factory import create_app

FORWARDED = {
    "X-Forwarded-For": "127.0.0.4, 127.0.0.3, 127.0.0.2",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "forged.invalid",
}


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    ("proxies", "address", "scheme"),
    [(0, "127.0.0.1", "http"), (1, "127.0.0.2", "https"), (2, "127.0.0.3", "https")],
)
def test_forwarded_headers_are_believed_only_as_far_as_the_setting_says(settings, proxies, address, scheme):
    with create_app(replace(settings, proxies=proxies)).test_client() as client:
        response = client.get("/", headers=FORWARDED)
        assert (request.remote_addr, request.host_url) == (address, f"{scheme}://localhost/")
    assert ("Secure" in response.headers["Set-Cookie"]) == (scheme == "https")
