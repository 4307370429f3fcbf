"""Updates each language's catalog from the source, and compiles it. Name a language's code to add it."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
CATALOGS = ROOT / "sumdeck" / "translations"
_SOURCES = {"sumdeck": ("**.py", "python"), "templates": ("**.html", "jinja2")}


def english() -> Catalog:
    found = Catalog()
    for folder, method in _SOURCES.items():
        options = {method[0]: {"trimmed": "true", "silent": "false"}}
        keywords = DEFAULT_KEYWORDS | {"lazy_gettext": None}
        for file, _, message, _, context in extract_from_dir(ROOT / folder, [method], options, keywords):
            found.add(message, locations=[(f"{folder}/{file}", 0)], context=context)
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as written:
        return read_po(written)


def languages() -> list[str]:
    return sorted(file.parent.parent.name for file in CATALOGS.glob("*/LC_MESSAGES/messages.po"))


def file_of(code: str) -> Path:
    return CATALOGS / code / "LC_MESSAGES" / "messages.po"


def compile_catalog(file: Path) -> None:
    """The compiled file is committed, so that a checkout runs with no build step."""
    with file.with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, read(file))


def update(code: str) -> None:
    file = file_of(code)
    file.parent.mkdir(parents=True, exist_ok=True)
    catalog = (
        read(file) if file.exists() else Catalog(code, header_comment="", project="Sumdeck", fuzzy=False)
    )
    catalog.update(english(), no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as written:
        write_po(written, catalog, width=0, no_location=True, ignore_obsolete=True)
    compile_catalog(file)
    missing = sum(not all(one.string if one.pluralizable else [one.string]) for one in catalog if one.id)  # type: ignore[arg-type]
    print(f"{code}: {missing} to translate")


if __name__ == "__main__":
    for language in sys.argv[1:] or languages():
        update(language)
