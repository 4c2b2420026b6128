"""Templates with choices: `«a;b»` stands for `a` or for `b`, and choices may nest."""

import re
from random import Random

_CHOICE = re.compile(r"«([^«»]*)»")


def pick(template: str, random: Random) -> str:
    """One text that the template stands for."""
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: random.choice(choice[1].split(";")), template)
    return template


def every(template: str, marks: str = "«»") -> list[str]:
    """All the texts that the template stands for. Choices between other marks stay as they are."""
    choice = re.search(f"{marks[0]}([^{marks}]*){marks[1]}", template)
    if not choice:
        return [template]
    before, after = template[: choice.start()], template[choice.end() :]
    options = re.split(r";(?![^‹]*›)", choice[1])
    texts = (text for option in options for text in every(before + option + after, marks))
    return list(dict.fromkeys(texts))
