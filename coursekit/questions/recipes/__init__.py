"""How to draft a fresh instance of each kind, a file for each topic. Importing a file registers it."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
