"""Every test makes its own app. These keep it from compiling the same things again."""

from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class CompiledTemplates(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


class CompiledStatements:
    """For the engines of one kind of database. SQLAlchemy's keys start with the engine's own dialect."""

    def __init__(self):
        self.statements = {}

    def get(self, key):
        return self.statements.get(key[1:])

    def __setitem__(self, key, statement):
        self.statements[key[1:]] = statement


def share_templates(monkeypatch):
    create, templates = Flask.create_jinja_environment, CompiledTemplates()

    def create_sharing(app):
        environment = create(app)
        environment.bytecode_cache = templates
        return environment

    monkeypatch.setattr(Flask, "create_jinja_environment", create_sharing)


def share_routes(monkeypatch):
    """Werkzeug compiles two functions for each route as it is added. They hold nothing of the app's."""
    compile_anew, compiled = Rule._compile_builder, {}

    def compile_once(rule, append_unknown=True):
        key = (*rule._trace, repr(rule.defaults), append_unknown)
        if key not in compiled:
            compiled[key] = compile_anew(rule, append_unknown)
        return compiled[key]

    monkeypatch.setattr(Rule, "_compile_builder", compile_once)
