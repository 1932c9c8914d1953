"""Prompt templates: shipped folders of Jinja files, any of which a config can replace."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from prisonkit.errors import InputError
from prisonkit.files.schema import lookup
from prisonkit.files.text import MB, read_text


def quoted(text: str) -> str:
    """Quote the text on one line, escaped so that it cannot break out of the quotation marks."""
    return json.dumps(text, ensure_ascii=False)


class Prompts:
    def __init__(self, folders: Iterable[Path], replacements: Mapping[str, Path] | None = None) -> None:
        self._paths = {path.stem: path for folder in folders for path in sorted(folder.glob("*.jinja"))}
        for name, path in (replacements or {}).items():
            lookup(name, self._paths, "prompt")
            self._paths[name] = path
        self.sources = {name: read_text(path, MB) for name, path in self._paths.items()}
        jinja = SandboxedEnvironment(
            loader=jinja2.DictLoader(self.sources),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        jinja.filters["quoted"] = quoted
        self._templates = {}
        for name in self.sources:
            try:
                self._templates[name] = jinja.get_template(name)
            except jinja2.TemplateSyntaxError as error:
                raise InputError(f"{self._paths[name]}, line {error.lineno}: {error.message}") from None

    def render(self, template: str, /, **values: Any) -> str:
        try:
            text = self._templates[template].render(values)
        except (jinja2.TemplateError, TypeError) as error:
            known = ", ".join(values) or "no values"
            raise InputError(f"{self._paths[template]}: {error}. This prompt can use: {known}.") from None
        return (re.sub(r"\n\n\n+", "\n\n", text) if "\n\n\n" in text else text).strip()
