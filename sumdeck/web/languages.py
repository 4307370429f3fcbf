"""Which language a page is in: a person's choice, else their class's, else this browser's."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask, g, request, session
from flask_babel import Babel, Domain, force_locale, get_locale
from markupsafe import Markup

from sumdeck.access import visitors
from sumdeck.models import Child

CATALOGS = Path(__file__).parent.parent / "translations"
_ENGLISH = "en"


class _Catalogs(Domain):  # type: ignore[misc]
    """Reads the catalogs as translators write them, so that there is nothing to compile."""

    def get_translations(self) -> NullTranslations:
        return catalog()


def install(app: Flask) -> None:
    Babel(app, locale_selector=_choose).domain_instance = _Catalogs()
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda *words: catalog().gettext(*words),
        ngettext=lambda *words: catalog().ngettext(*words),
        pgettext=lambda *words: catalog().pgettext(*words),
        npgettext=lambda *words: catalog().npgettext(*words),
        newstyle=True,
    )
    app.jinja_env.globals["_"] = _say
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.add_template_global(in_language)
    app.add_template_global(offered, "languages")
    app.add_template_global(lambda: str(get_locale()).replace("_", "-"), "language")


def catalog() -> NullTranslations:
    """The page's words. A table looks up hundreds, and Flask-Babel would find the language anew for each."""
    try:
        found: NullTranslations = g.catalog
    except AttributeError:
        found = g.catalog = _translations(str(get_locale() or _ENGLISH))
    return found


def _say(message: str, **values: object) -> Markup:
    """The templates' `_`. Jinja's own takes three calls through the context, and a page makes hundreds."""
    return Markup(catalog().gettext(message)) % values if values else _plainly(message, catalog())


@cache
def _plainly(message: str, words: NullTranslations) -> Markup:
    return Markup(words.gettext(message)) % {}


@cache
def offered() -> dict[str, str]:
    """Each language's code, and its name in itself."""
    codes = [_ENGLISH, *sorted(file.stem for file in CATALOGS.glob("*.po"))]
    return {code: str(Locale.parse(code).get_display_name()).capitalize() for code in codes}


def in_language(code: str, caller: Callable[[], str]) -> str:
    """For a template's call block: a card or a letter is in its reader's language."""
    with force_locale(code):
        g.pop("catalog", None)
        try:
            return caller()
        finally:
            g.pop("catalog", None)


@cache
def _translations(code: str) -> NullTranslations:
    if code == _ENGLISH:
        return NullTranslations()
    with (CATALOGS / f"{code}.po").open("rb") as written:
        write_mo(compiled := BytesIO(), read_po(written))
    return Translations(BytesIO(compiled.getvalue()))


def _choose() -> str:
    # The page that reports an outage can't wait on the database, so the cookie keeps the last answer.
    code = session.get("last_language") if g.get("outage") else chosen()
    if code != session.get("last_language"):
        session["last_language"] = code
    return code if code in offered() else request.accept_languages.best_match(offered(), _ENGLISH)


def chosen() -> str | None:
    """None if it is left to the browser's own preference."""
    if adult := visitors.current_adult():
        return adult.language or session.get("language")
    if child := g.get("reader") or visitors.current_child():
        return set_for(child) or session.get("language")
    classroom = visitors.device_classroom()
    return session.get("language") or (classroom.language if classroom else None)


def translated_into() -> str | None:
    """This page's language, unless it is English, which is what a page is in when nobody has chosen."""
    code = str(get_locale())
    return None if code == _ENGLISH else code


def set_for(child: Child) -> str | None:
    return child.language or child.classroom.language


def address(child: Child) -> None:
    """Puts this page in the language of a child who is not signed in yet, if they have their own."""
    if child.language:
        g.reader = child
