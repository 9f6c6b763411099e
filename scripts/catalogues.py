"""Brings the catalogues up to date with the code, and compiles them: python -m scripts.catalogues [NEW_LANGUAGE]"""

import ast
import gettext
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from tilesight.engine.text import FIELD
from tilesight.engine.text.languages import CONTEXT_END

ROOT = Path(__file__).parent.parent
FOLDER = Path("engine/text/catalogues")
_PACKAGES = ("api", "app", "engine", "scripts", "vision")

Found = tuple[str | tuple[str, str], str | None]
"""A message's English, or its singular and plural; and its context."""


def _in_python(path: Path) -> Iterator[Found]:
    for call in ast.walk(ast.parse(path.read_bytes())):
        match call:
            case ast.Call(ast.Name("Text"), [ast.Constant(str(english))], keywords) if english:
                given = {each.arg: ast.literal_eval(each.value) for each in keywords}
                yield (english, given["plural"]) if "plural" in given else english, given.get("context")
            case ast.Call(ast.Name("Text"), [ast.Constant() | ast.JoinedStr() | ast.BinOp() | ast.IfExp(), *_]):
                raise ValueError(f"{path}:{call.lineno}: a Text takes one whole string of English, not empty.")


def _in_script(path: Path) -> Iterator[Found]:
    keywords = {"t": None, "tIn": ((1, "c"), 2), "tCount": (1, 2)}
    options = {"jsx": False, "parse_template_string": True}
    for _, message, _, context in extract("javascript", io.BytesIO(path.read_bytes()), keywords, options=options):
        yield message, context


def messages_in_code(root: Path = ROOT) -> Catalog:
    readers = {".py": _in_python, ".js": _in_script}
    found = Catalog()
    for path in sorted(path for package in _PACKAGES for path in (root / package).rglob("*")):
        for message, context in readers[path.suffix](path) if path.suffix in readers else ():
            found.add(message, locations=[(path.relative_to(root).as_posix(), None)], context=context)
    return found


def catalogues(root: Path = ROOT) -> dict[str, Catalog]:
    return {path.stem: read_po(io.BytesIO(path.read_bytes())) for path in sorted((root / FOLDER).glob("*.po"))}


def _forms(strings: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [strings or ""] if isinstance(strings, str | None) else list(strings)


def _key(message: Message) -> str:
    return (message.context + CONTEXT_END if message.context else "") + _forms(message.id)[0]


def _by_key(catalog: Catalog) -> dict[str, Message]:
    return {_key(message): message for message in catalog if message.id}


def _about(catalog: Catalog) -> dict[str, str]:
    """Babel keeps only the headers that it knows, so ours are comments: `# Name: Français`."""
    lines = (line.lstrip("# ").partition(": ") for line in catalog.header_comment.splitlines())
    return {key: value for key, _, value in lines}


def compiled(catalogs: dict[str, Catalog]) -> dict[str, str]:
    """What each file of compiled/ should hold. A message has a line to itself, so that changes merge."""
    index, files = {}, {}
    for code, catalog in catalogs.items():
        index[code] = {"name": _about(catalog)["Name"], "locales": _about(catalog)["Locales"].split()}
        forms = list(map(gettext.c2py(catalog.plural_expr), range(200)))
        lines = [
            f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(_forms(message.string), ensure_ascii=False)}"
            for key, message in sorted(_by_key(catalog).items())
            if all(_forms(message.string)) and not message.fuzzy
        ]
        files[f"{code}.json"] = f'{{"forms": {json.dumps(forms)}, "messages": {{\n' + ",\n".join(lines) + "\n}}\n"
    return files | {"index.json": json.dumps(dict(sorted(index.items())), ensure_ascii=False, indent=2) + "\n"}


def _fault(wanted: Message | None, given: Message | None) -> str | None:
    if wanted is None:
        return "is no longer in the code"
    if given is None or _forms(given.id) != _forms(wanted.id) or not all(_forms(given.string)):
        return "has no translation"
    if given.fuzzy:
        return "is fuzzy"
    fields = set(FIELD.findall(_forms(wanted.id)[-1]))
    may_lack = {"count"} if wanted.pluralizable else set()  # as in "one tile"
    if any(not fields - may_lack <= set(FIELD.findall(form)) <= fields for form in _forms(given.string)):
        return "has other fields in its translation"
    return None


def faults(root: Path = ROOT) -> Iterator[str]:
    wanted, catalogs = _by_key(messages_in_code(root)), catalogues(root)
    for code, catalog in catalogs.items():
        given = _by_key(catalog)
        for key in sorted(wanted.keys() | given.keys()):
            if fault := _fault(wanted.get(key), given.get(key)):
                yield f"{code}.po: {key.replace(CONTEXT_END, ': ')!r} {fault}"
    on_disk = {path.name: path.read_text("utf-8") for path in (root / FOLDER / "compiled").glob("*.json")}
    for name in sorted({name for name, _ in on_disk.items() ^ compiled(catalogs).items()}):
        yield f"compiled/{name} is out of date"


def update(root: Path = ROOT, new_languages: tuple[str, ...] = ()) -> None:
    """A reworded message keeps its old translation, marked fuzzy."""
    wanted, catalogs = messages_in_code(root), catalogues(root)
    for code in set(new_languages) - set(catalogs):
        catalog = catalogs[code] = Catalog(code.replace("-", "_"), project="Tilesight", version="1", fuzzy=False)
        catalog.header_comment = f"# Name: {getattr(catalog.locale, 'display_name', code)}\n# Locales: {code}"
    for code, catalog in catalogs.items():
        catalog.update(wanted, update_creation_date=False)
        for message in catalog:
            message.flags &= {"fuzzy"}
        with (root / FOLDER / f"{code}.po").open("wb") as file:
            write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)
    for old in (root / FOLDER / "compiled").glob("*.json"):
        old.unlink()
    for name, content in compiled(catalogs).items():
        (root / FOLDER / "compiled" / name).write_text(content, "utf-8", newline="\n")


if __name__ == "__main__":
    update(new_languages=tuple(sys.argv[1:]))
    sys.exit("\n".join(faults()) or None)
