"""Nothing that depends on the visitor is worked out once for all visitors."""

import pytest
from jinja2 import nodes
from jinja2.defaults import DEFAULT_FILTERS


def test_a_sign_is_named_in_each_visitor_s_language(app):
    with app.test_request_context():
        template = app.jinja_env.from_string('{{ "÷" | math }}')
        assert 'aria-label="divided by"' in template.render()
    with app.test_request_context(headers={"Accept-Language": "es"}):
        assert 'aria-label="divided by"' not in template.render()


@pytest.mark.parametrize("database", ["sqlite"])
@pytest.mark.parametrize(
    "source",
    [
        "{{ 1 | counted }}",
        "{{ 1 | counted | string ~ '' }}",
        "{% set kept = 1 | counted %}{{ kept }}",
        "{% macro shown(count=1 | counted) %}{{ count }}{% endmacro %}{{ shown() }}",
        "{% for count in [1 | counted] %}{{ count }}{% endfor %}",
        "{% trans count=1 | counted %}{{ count }}{% endtrans %}",
    ],
)
def test_a_filter_runs_at_each_render_and_not_when_its_template_is_compiled(app, source):
    calls = []
    app.add_template_filter(lambda value: calls.append(value) or len(calls), "counted")
    template = app.jinja_env.from_string(source)
    with app.test_request_context():
        assert [template.render(), template.render()] == ["1", "2"]


def test_no_imported_template_keeps_words_outside_its_macros(app):
    """Jinja runs the top level of an imported template once, and keeps what it set."""
    env = app.jinja_env
    trees = {name: env.parse(env.loader.get_source(env, name)[0]) for name in env.list_templates()}
    imports = (one for tree in trees.values() for one in tree.find_all((nodes.Import, nodes.FromImport)))
    for name in {one.template.value for one in imports}:
        for kept in (node for node in trees[name].body if isinstance(node, nodes.Assign | nodes.AssignBlock)):
            assert not list(kept.find_all(nodes.Call)), name
            assert {one.name for one in kept.find_all(nodes.Filter)} <= DEFAULT_FILTERS.keys(), name
