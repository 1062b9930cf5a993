"""Retiring a design, so that no more of it are ordered."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.output.events import Audience, News
from fleetthrust.core.problems import Problems

RETIRE = "retire"  # a rule set lets a design be retired by having this kind of adjustment


class Retire(Form):
    """Stops a design being built, or allows it again."""

    name: Name
    retired: bool = True


def retire(retired: list[str], name: str, stop: bool, audience: Audience, ctx: Context, problems: Problems) -> None:
    if stop == (name in retired):
        problems.add(f"The {name} class is {'retired already' if stop else 'not retired'}.")
    elif stop:
        retired.append(name)
        news = f"The {name} class is retired. Those in service or on order stay, and no more may be ordered."
        ctx.tell(news, audience, News.REFEREE)
    else:
        retired.remove(name)
        ctx.tell(f"The {name} class may be built again.", audience, News.REFEREE)
