"""Nothing that depends on the visitor is worked out once for all visitors."""

from jinja2 import nodes
from jinja2.defaults import DEFAULT_FILTERS


def test_a_sign_is_named_in_each_visitor_s_language(app):
    with app.test_request_context():
        template = app.jinja_env.from_string('{{ "÷" | math }}')
        assert 'aria-label="divided by"' in template.render()
    with app.test_request_context(headers={"Accept-Language": "es"}):
        assert 'aria-label="divided by"' not in template.render()


def test_no_filter_of_ours_runs_when_a_template_is_compiled(app):
    ours = app.jinja_env.filters.keys() - DEFAULT_FILTERS.keys()
    assert "math" in ours
    assert {app.jinja_env.filters[name].jinja_pass_arg.name for name in ours} == {"context"}


def test_no_imported_template_keeps_words_outside_its_macros(app):
    """Jinja runs the top level of an imported template once, and keeps what it set."""
    env = app.jinja_env
    trees = {name: env.parse(env.loader.get_source(env, name)[0]) for name in env.list_templates()}
    imports = (one for tree in trees.values() for one in tree.find_all((nodes.Import, nodes.FromImport)))
    for name in {one.template.value for one in imports}:
        for kept in (node for node in trees[name].body if isinstance(node, nodes.Assign | nodes.AssignBlock)):
            assert not list(kept.find_all(nodes.Call)), name
            assert {one.name for one in kept.find_all(nodes.Filter)} <= DEFAULT_FILTERS.keys(), name
