"""The manual's links lead somewhere, and its commands have the flags that it shows."""

import re
from argparse import ArgumentParser
from pathlib import Path

from harness.cli.commands import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```.*?^ *```", re.M | re.S)
UPGRADING = re.compile(r"^### Upgrading$.*?(?=^#|\Z)", re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", page.read_text()), re.M)
    names = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {f"{name}-{n}" if (n := names[:index].count(name)) else name for index, name in enumerate(names)}


def broken_links(page):
    prose = re.sub(r"`[^`]+`", "", FENCED.sub("", page.read_text()))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        path, _, anchor = link.partition("#")
        file = page.parent / path if path else page
        if not file.exists() or (anchor and anchor not in anchors(file)):
            yield link


def flags_of(name):
    parser = ArgumentParser()
    COMMANDS[name].configure(parser)
    return parser._option_string_actions


def unknown_words(page):
    """Of each `repro COMMAND ...` in a code block or between backticks. An upgrade's first column is the old way."""
    text = UPGRADING.sub(lambda table: re.sub(r"^\|.*? \|", "", table[0], flags=re.M), page.read_text())
    lines = "\n".join(FENCED.findall(text)).replace("\\\n", " ").splitlines()
    spans = re.findall(r"`([^`]+)`", FENCED.sub("", text))
    for code in lines + spans:
        unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", code)
        for name, words in re.findall(r"(?:^\s*|[$:&] )repro ([a-z]+)\b([^#|;&:]*)", unquoted):
            if name not in COMMANDS:
                yield name
            else:
                known = flags_of(name)
                yield from (
                    f"{name} {flag}" for flag in re.findall(r"[\s\[](--?[a-z][\w-]*)", words) if flag not in known
                )


def test_every_link_resolves():
    assert [(page.name, link) for page in PAGES for link in broken_links(page)] == []


def test_every_command_and_flag_exists():
    assert [(page.name, words) for page in PAGES for words in unknown_words(page)] == []


def test_mistakes_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`: c\n[a](#a-b-c) [b](page.md#comment) [c](gone.md) [d](https://example.org) `repro walk`\n"
        "```sh\n# comment\n$ repro run -k 'a --b' \\\n  --jnit x  # or: repro list -z\n```\n"
        "### Upgrading\n| `repro run --old` is gone. | Use `repro run --new`. |\n"
    )
    assert list(broken_links(page)) == ["page.md#comment", "gone.md"]
    assert list(unknown_words(page)) == ["run --jnit", "list -z", "walk", "run --new"]
