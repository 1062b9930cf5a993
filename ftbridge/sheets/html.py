"""Fills the bundled templates. Everything put into one is escaped."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ftbridge.bundled_files import bundled


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def grouped(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(bundled("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # it takes longer than it saves, since most templates are filled once
    )
    environment.filters["grouped"] = grouped
    return environment
