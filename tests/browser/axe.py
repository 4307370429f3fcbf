"""The accessibility checks that any page must pass."""

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe()
# WCAG 2.2's rule for the size of targets is off unless it is asked for.
_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def assert_accessible(page):
    """axe finds no violation in the page as it now stands, and the page doesn't scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    violations = page.evaluate("options => axe.run(options).then(found => found.violations)", _OPTIONS)
    faults = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not faults, "\n".join([page.url, *faults])
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url
