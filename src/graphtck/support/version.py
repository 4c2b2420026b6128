"""The installed version of graphtck."""

from importlib.metadata import version

VERSION = version("graphtck")
