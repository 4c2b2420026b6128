"""Runs the command line as `python -m graphtck`."""

from graphtck.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
