"""The page keeps to what Chromium 87 and Safari 15.4 have. Anything newer may stop the whole page there."""

import re

import pytest

from tilesight.app.web.server import STATIC

TOO_NEW = {
    ".js": {
        r"\.at\(": "items.at(-1)",
        r"\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed)\(": "items.findLast(test)",
        r"\.(union|intersection|difference|isSubsetOf|showPicker|requestSubmit|throwIfAborted)\(": "some.union(more)",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(": "seen.keys().map(name)",
        r"\b(structuredClone|reportError|crypto\.randomUUID|Intl\.Segmenter)\(": "reportError(e)",
        r"\b(Object\.hasOwn|(Object|Map)\.groupBy|Array\.fromAsync|Promise\.withResolvers)\(": "Object.hasOwn(a, b)",
        r"\b(AbortSignal\.\w+|URL\.(canParse|parse))\(": "AbortSignal.timeout(5)",
        r"addEventListener\(.*\{[^{}]*\bsignal\b[^{}]*\}\);": 'addEventListener("drop", take, { signal });',
        r"(?m)^(?![/\s]|.*\basync\b).*\bawait\b": "const [a] = await b;",
        r"\bstatic \{|#\w+ in \w": "static { }",
        r"\(\?<[=!]": "/(?<=a)b/",
        r"\binert\b": "main.inert = true",
    },
    ".css": {
        r"\dcq(w|h|i|b|min|max)\b|container(-type)?:|@container": "width: 100cqw",
        r":(has|is|where)\(|:not\([^)]*[, ]": ".a:has(.b)",
        r"@(layer|property|scope)|(?m:^\s*&)|@media[^{]*[<>]": "@layer base",
        r"\b(color-mix|light-dark|oklch|oklab)\(": "color: color-mix(in srgb, red, blue)",
        r"[{;]\s*(aspect-ratio|translate|rotate|scale):|\bsubgrid\b|overflow: clip": "a { aspect-ratio: 1 }",
        r"(?<!vh; )(?<!vh;\n  )(?<!px\); )\b(?<!-)(min-|max-)?height: [^;]*\d[dsl]vh": "a { height: 100dvh }",
    },
}
"""For each, an example that it must catch. A size in dvh needs one in vh before it."""
RULES = [(suffix, pattern, example) for suffix, rules in TOO_NEW.items() for pattern, example in rules.items()]


@pytest.mark.parametrize(("suffix", "pattern", "example"), RULES, ids=[example for *_, example in RULES])
def test_nothing_too_new_is_used(suffix, pattern, example):
    assert re.search(pattern, example)
    found = {
        f"{path.relative_to(STATIC)}: {match[0]}"
        for path in STATIC.rglob(f"*{suffix}")
        for match in re.finditer(pattern, path.read_text("utf-8"))
    }
    assert not found
