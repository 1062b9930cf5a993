"""`designs check` and `designs import` for a rule set that has its own kind of design."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.errors import shown
from fleetthrust.core.forms.names import fold, fold_key
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import RuleSet
from fleetthrust.rulesets import RULE_SETS, rule_set
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs.choosing import Options, Tally, check_one, not_there
from ftbridge.commands.designs.secrecy import keeper, players, refuse_under_fog
from ftbridge.commands.new import bundled_rules
from ftbridge.intake import Document, Source, parse_toml, read_form
from ftbridge.intake.designs import without_fences
from ftbridge.refusals import gathering

_LIST = ("designs", "design")
_OWNER = "empire"  # the key of a design that only one empire is given


def whose(sources: Sequence[Source]) -> RuleSet[Any] | None:
    """The rule set whose own designs the files hold, if any."""
    keys: set[str] = set()
    for source in sources:
        with suppress(Refused):
            keys |= {key for entry in _entries(source, []) for key in entry.keys}
    if not keys or "mass" in keys:
        return None
    for name in RULE_SETS:
        own = rule_set(name)[1].own_designs
        if own and fold_key(own.sign) in keys:
            return bundled_rules(name)
    return None


def check(rules: RuleSet[Any], sources: Sequence[Source], only: Sequence[str]) -> Description[Sequence[Facts]]:
    return rules.designs.price([rules.designs.make(form, Problems()) for form in _read(rules, sources, only)])


def bring_in(change: Change, sources: Sequence[Source], how: Options) -> Done:
    """A design that names its own empire is that empire's alone, whatever the options."""
    runner, rules = change.runner, change.runner.rules
    can_keep = _OWNER in rules.adjustment_forms[_adjustment(rules)].model_fields
    if how.fighters:
        raise Refused(f"--fighters is for Full Thrust carriers, and {rules.title} has none.")
    if how.owner and how.public:
        raise Refused("A design is either public or one empire's secret. Give just one of --for and --public.")
    owner, name, book = keeper(runner, how.owner, can_keep), how.name, how.book
    forms = _read(rules, sources, how.only)
    check_one(name, len(forms))
    if not (owner or how.public or book or all(getattr(form, _OWNER, None) for form in forms)):
        refuse_under_fog(runner, can_keep)
    lines, added, problems = [], [], Problems()
    for typed in forms:
        entry = typed.as_typed() | {"name": typed.name if name is None else name, "book": book}
        form = checked(type(typed), entry)
        whose = keeper(runner, getattr(form, _OWNER, None), can_keep) or owner
        if owner and whose != owner:
            problems.add(f"The file gives {form.name} to {whose}, and --for gives it to {owner}. Change one of them.")
            continue
        empires = [whose] if whose else players(runner)
        lacking = [empire for empire in empires if not _has(runner, empire, form, problems)]
        if problems:
            continue
        if not lacking:
            lines.append(f"{form.name} is already in the campaign.")
            continue
        for each in [{_OWNER: empire} for empire in lacking] if whose or lacking != empires else [{}]:
            lines += change.play(journal.Adjust(_adjustment(rules), entry | each, "Imported from a file"))
        added.append(form.name)
    if problems:
        raise Refused(dict.fromkeys(problems.found))
    return Tally(added, lines=lines).done(book)


def _has(runner: Runner, empire: str, form: Any, problems: Problems) -> bool:
    """Whether it has a design of this name. That is a problem if the two differ."""
    designs = runner.rules.designs.held(runner.view(empire))
    name = next((each for each in designs if fold(each) == fold(form.name)), None)
    if name is not None and designs[name] != runner.rules.designs.make(
        form.model_copy(update={"name": name}), problems
    ):
        problems.add(f'A different design is called "{name}". Give this one a name with --only and --name.')
    return name is not None


def _adjustment(rules: RuleSet[Any]) -> str:
    if rules.own_designs is None:
        raise Refused(f"{rules.title} has no designs of its own.")
    return rules.own_designs.adjustment


def _read(rules: RuleSet[Any], sources: Sequence[Source], only: Sequence[str]) -> list[Any]:
    """The forms, all sound. `only` chooses first, so that one unfinished design need not keep out the rest."""
    entries: list[Document] = []
    problems: list[Problem] = []
    for source in sources:
        with gathering(problems):
            entries += _entries(source, problems)
    problems = problems or not_there(only, [entry.name for entry in entries])

    def faults(form: Any) -> list[Problem]:
        found = Problems()
        rules.designs.make(form, found)
        return found.found

    forms: dict[str, Any] = {}
    for entry in entries:
        key = fold(entry.name)
        if only and key not in map(fold, only):
            continue
        with gathering(problems):
            form = read_form(entry, rules.adjustment_forms[_adjustment(rules)], faults)
            if forms.setdefault(key, form) != form:
                problems += entry.place([Problem(f'Two different designs are called "{entry.name}".', ("name",))])
    if problems:
        raise Refused(problems)
    return list(forms.values())


def _entries(source: Source, problems: list[Problem]) -> Iterator[Document]:
    """Each design with its lines in the whole file, which may be a list of them, a setup, or one bare design."""
    whole = parse_toml(without_fences(source))
    if whole.keys and whole.keys.isdisjoint({*_LIST, "empires"}):
        yield whole
        return
    found, count = Problems(), 0
    for key in whole.data:
        if fold_key(key) not in _LIST:
            if "empires" not in whole.keys and fold_key(key) not in ("name", "rules"):
                found.at(key).add(f"A file of designs has no list called {shown(key)}.", "designs")
            continue
        for path, entry in whole.entries(key):
            count += 1
            if entry:
                yield entry
            else:
                found.at(*path).add("Start each design with a line [[designs]], and give its keys under that.")
    if not count:
        found.add("There are no designs here. Start each with a line [[designs]].")
    problems += whole.place(found.found)
