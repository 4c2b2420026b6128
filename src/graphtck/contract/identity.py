"""What an adapter calls itself."""


def identify(adapter: object) -> tuple[str, str]:
    """Its `name` and `version` attributes, or else its class's name and `unknown`."""
    name = getattr(adapter, "name", None)
    version = getattr(adapter, "version", None)
    return (
        name if isinstance(name, str) else type(adapter).__name__,
        version if isinstance(version, str) else "unknown",
    )
