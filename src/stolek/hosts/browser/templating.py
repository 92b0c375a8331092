"""The app's own templates, which may extend and import those of the pages."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader

from stolek.web.http.rendering import templates


@cache
def own_templates() -> Environment:
    return templates.overlay(loader=ChoiceLoader([PackageLoader(__package__), PackageLoader("stolek.web")]))
