"""Filling in a form from what someone typed: every fault as a plain sentence, and as much of the form as stands."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from difflib import SequenceMatcher
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from fleetthrust.core.forms.base import GIVEN_TWICE
from fleetthrust.core.forms.names import fold, fold_key, nearest
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Key, Problem

T = TypeVar("T")
Path = tuple[Key, ...]

_MISSING = ("missing", "missing_argument")
_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument", "invalid_key")
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}
# By the first word of pydantic's name for the error.
_KINDS = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    **dict.fromkeys(("float", "decimal", "fraction", "finite"), "a number"),
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "a list in [ ]"),
    **dict.fromkeys(("dict", "model", "dataclass", "mapping"), "a set of keys and values in { }"),
}


def explain(error: ValidationError, model: Any) -> list[Problem]:
    """Pydantic's errors for a form or dataclass, as sentences for the person who typed it."""
    return [fault.problem for fault in _faults(error, model)]


def fill(model: type[T], data: dict[str, Any]) -> "Filled[T]":
    """The form, without whatever was wrong in it, so that the rules can check the rest."""
    filled: Filled[T] = Filled()
    adapter = TypeAdapter(model)
    while True:
        filled._origins = {}
        filled._pruned = filled._prune(data, (), ())
        try:
            filled.form = adapter.validate_python(filled._pruned)
        except ValidationError as error:
            if filled._mend(_faults(error, model)):
                continue
        return filled


def locate(data: Any, path: Path) -> tuple[Path, Path]:
    """As much of a path as the data holds, in the data's own spelling, and the rest."""
    found: Path = ()
    for depth, key in enumerate(path):
        if isinstance(data, dict):
            if key not in data:
                wanted = fold_key(str(key))
                key = next((each for each in data if fold_key(str(each)) == wanted), key)
            here = key in data
        else:
            here = isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data)
        if here:
            data, found = data[key], (*found, key)
        elif key != 0 or isinstance(data, list):  # a list of one may be given without its brackets
            return found, path[depth:]
    return found, ()


def shown(value: Any) -> str:
    """A value as it would be typed, short enough for a sentence and safe for a terminal."""
    if isinstance(value, Mapping):
        return "a set of keys and values"
    if isinstance(value, list | tuple | set):
        return f"a list of {len(value):,}" if value else "an empty list"
    if isinstance(value, bool) or value is None:
        return "empty" if value is None else str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**30:
        return "a huge number"
    text = str(value) if len(str(value)) <= 40 else f"{str(value)[:37]}..."
    text = "".join(each if each.isprintable() or each == "\xa0" else json.dumps(each)[1:-1] for each in text)
    return f'"{text}"' if isinstance(value, str) else text


@dataclass
class Filled(Generic[T]):
    """`form` is whole if there are no `problems`, and None if nothing could be made."""

    form: T | None = None
    problems: list[Problem] = field(default_factory=list)
    # `_origins` is keyed by paths in the pruned data. Every other path here is one in the data as typed.
    _pruned: Any = field(default=None, repr=False)
    _origins: dict[Path, Path] = field(default_factory=dict, repr=False)
    _renamed: dict[Path, str] = field(default_factory=dict, repr=False)
    _dropped: dict[Path, Any] = field(default_factory=dict, repr=False)

    def original_path(self, path: Path) -> Path:
        """Where a value of the pruned form lies in the data as typed."""
        found, rest = locate(self._pruned, path)
        return self._origins[found] + rest

    def merge(self, later: list[Problem]) -> list[Problem]:
        """These problems and those that the rules found in `form`, less any that pruning itself caused."""
        lost_names = {fold(name) for value in self._dropped.values() for name in _names_in(value)}
        lost_keys: dict[Path, list[Key]] = {}
        for path in self._dropped:
            lost_keys.setdefault(path[:-1], []).append(self._renamed.get(path, path[-1]))
            if len(path) > 1 and isinstance(path[-1], int):
                lost_keys.setdefault(path[:-2], []).append(path[-2])

        def follows_on(problem: Problem) -> bool:
            if problem.typed is not None:
                return not lost_names.isdisjoint(map(fold, [problem.typed, *problem.typed.split("/")]))
            found, rest = locate(self._pruned, problem.path)
            wanted = {fold_key(str(key)) for key in (*rest[:1], *problem.lacks)}
            return any(
                isinstance(key, int) or fold_key(key) in wanted for key in lost_keys.get(self._origins[found], ())
            )

        kept = (problem for problem in later if not follows_on(problem))
        return self.problems + [replace(problem, path=self.original_path(problem.path)) for problem in kept]

    def _prune(self, value: Any, typed_at: Path, now_at: Path) -> Any:
        self._origins[now_at] = typed_at
        if isinstance(value, dict):
            left: list[str] = [key for key in value if (*typed_at, key) not in self._dropped]
            keys = {self._renamed.get((*typed_at, key), key): key for key in left}
            return {new: self._prune(value[old], (*typed_at, old), (*now_at, new)) for new, old in keys.items()}
        if isinstance(value, list):
            kept = [index for index in range(len(value)) if (*typed_at, index) not in self._dropped]
            return [self._prune(value[old], (*typed_at, old), (*now_at, new)) for new, old in enumerate(kept)]
        return value

    def _mend(self, faults: "list[_Fault]") -> bool:
        """Notes the faults and takes them out of the next try. False if no next try could do better."""
        holed = {path[:depth] for path in self._dropped for depth in range(len(path))}
        changed = False
        for fault in faults:
            found, rest = locate(self._pruned, fault.problem.path)
            path = self._origins[found]
            if path not in holed:  # otherwise the fault is only that something was taken out
                self.problems.append(replace(fault.problem, path=path + rest))
            if not path:
                continue
            changed = True
            # A key cannot be renamed to one that its entry has already.
            free = fault.meant and locate(self._pruned, (*found[:-1], fault.meant))[1]
            if fault.meant and free and not rest and path not in self._renamed:
                self._renamed[path] = fault.meant
            else:
                self._dropped[path] = _value_at(self._pruned, found)
        return changed


def _value_at(data: Any, path: Path) -> Any:
    for key in path:
        data = data[key]
    return data


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _names_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if fold_key(str(key)) == "name" and isinstance(item, str | int):
                yield item if isinstance(item, str) else shown(item)
            yield from _names_in(item)


@dataclass
class _Fault:
    problem: Problem
    meant: str | None = None  # the key that a misspelt one surely stands for


@dataclass
class _Error:
    """One of pydantic's errors, with the union branches that it names told apart from the keys."""

    details: ErrorDetails
    path: Path = ()
    branches: list[tuple[Path, Key]] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # those allowed beside the last key of the path
    kind: Any = Any  # the type that the value should have


def _faults(error: ValidationError, model: Any) -> list[_Fault]:
    labels: dict[Path, list[Key]] = {}
    errors = [_follow(details, model, labels) for details in error.errors(include_url=False)]
    faults = [_fault(group) for group in _one_branch_each(errors, 0)]
    missing = {each.path for each in errors if each.details["type"] in _MISSING}
    # A misspelt key is one fault, though it also leaves the right key missing.
    meant: set[Path] = set()
    for fault in faults:
        if fault.meant:
            path = (*fault.problem.path[:-1], fault.meant)
            fault.meant = None if path in meant else fault.meant
            meant.add(path)
    explained = meant & missing
    return [fault for fault in faults if fault.problem.path not in explained]


def _follow(details: ErrorDetails, kind: Any, labels: dict[Path, list[Key]]) -> _Error:
    """`labels` gathers each union's, which pydantic gives in the order of its members unless it goes by a tag."""
    error = _Error(details)
    outer: tuple[Any, ...] = ()
    for depth, key in enumerate(details["loc"]):
        members = _members(kind)
        if key == "[key]":
            kind = outer[0] if outer else Any
            break
        if len(members) > 1:
            error.branches.append((error.path, key))
            seen = labels.setdefault(details["loc"][:depth], [])
            seen += [key] * (key not in seen)
            tagged = [member for member in members if key in _choices(_fields(member).get(_tag_of(kind)))]
            kind = tagged[0] if tagged else members[seen.index(key)]
            continue
        fields, inner = _fields(members[0]), get_args(members[0])
        error.path, error.keys, outer = (*error.path, key), list(fields), inner
        if fields or not inner:
            kind = fields.get(str(key), Any)
        elif get_origin(members[0]) is tuple and ... not in inner:
            kind = inner[key] if isinstance(key, int) and key < len(inner) else Any
        else:
            kind = inner[0] if inner[-1] is ... else inner[-1]
    error.kind = kind
    return error


def _members(kind: Any) -> list[Any]:
    """The types that a value may have, None aside: several only for a union."""
    if get_origin(kind) is Annotated:
        return _members(get_args(kind)[0])
    if get_origin(kind) not in (Union, UnionType):
        return [kind]
    members = [member for member in get_args(kind) if member is not NoneType]
    return members if len(members) > 1 else _members(members[0])


def _fields(kind: Any) -> dict[str, Any]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {each.alias or name: each.annotation for name, each in kind.model_fields.items()}
    kind = get_origin(kind) or kind
    return get_type_hints(kind) if is_dataclass(kind) else {}


def _choices(kind: Any) -> list[Any]:
    """The values of a literal or an enum, or the tags of a union of forms."""
    if len(members := _members(kind)) > 1:
        return [tag for member in members for tag in _choices(_fields(member).get(_tag_of(kind)))]
    kind = members[0]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [each.value for each in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []


def _tag_of(union: Any) -> str:
    """The key whose value says which of its members something is."""
    first, *others = map(_fields, _members(union))
    return next((key for key in first if all(_choices(each.get(key)) for each in (first, *others))), "")


def _one_branch_each(errors: list[_Error], depth: int) -> Iterator[list[_Error]]:
    """Of a union, the errors of the branch that came closest; or one group, if the value is like no branch."""
    unions: dict[Path, dict[Key, list[_Error]]] = {}
    for error in errors:
        if len(error.branches) > depth:
            path, label = error.branches[depth]
            unions.setdefault(path, {}).setdefault(label, []).append(error)
        else:
            yield [error]
    for path, branches in unions.items():
        entered = [branch for branch in branches.values() if any(error.path != path for error in branch)]
        if entered:
            yield from _one_branch_each(min(entered, key=len), depth + 1)
        else:
            yield [error for branch in branches.values() for error in branch]


def _fault(group: list[_Error]) -> _Fault:
    error = next((each for each in group if each.details["type"] in ("value_error", GIVEN_TWICE)), group[0])
    path, kind, value = error.path, error.details["type"], error.details["input"]
    context = error.details.get("ctx", {})
    if kind in _UNKNOWN:
        return _unknown_key(error)
    if kind in _MISSING and isinstance(path[-1], int):
        return _Fault(Problem(f"{_subject(path[:-1])} is {shown(value)}, but it must hold more.", path[:-1]))
    if kind in _MISSING:
        return _Fault(Problem(f"{_subject(path[:-1], value)} has no {shown(path[-1])}, and needs one.", path))
    if kind == GIVEN_TWICE:
        spellings = [key for key in value if fold_key(str(key)) == fold_key(context["key"])]
        message = f'{_subject(path, value)} has "{context["key"]}" twice. Keep one.'
        return _Fault(Problem(message, (*path, *spellings[-1:])))
    if kind in ("value_error", "assertion_error"):
        return _Fault(_refusal(path, value, str(context.get("error", error.details["msg"]))))
    if kind.startswith("union_tag") and (tag := _tag_of(error.kind)):
        if kind == "union_tag_not_found":
            return _Fault(Problem(f'{_subject(path, value)} has no "{tag}", and needs one.', (*path, tag)))
        path, value = (*path, tag), context["tag"]
    needs = list(dict.fromkeys(need for each in group for need in _needs(each)))
    words = [need[1:-1] for need in needs if need.startswith('"')]
    hint = nearest(value, words) if isinstance(value, str) else None
    return _Fault(Problem(f"{_subject(path)} is {shown(value)}, but it must be {listed(needs, 'or')}.", path, hint))


def _unknown_key(error: _Error) -> _Fault:
    typed = str(error.path[-1])
    hint = nearest(typed, error.keys)
    alike = hint is not None and SequenceMatcher(None, fold_key(typed)[:100], fold_key(hint)).ratio() >= 0.65
    message = f"{_subject(error.path[:-1])} cannot have a key called {shown(typed)}."
    if error.keys and not alike:
        message += f" It can have {listed(error.keys)}."
    return _Fault(Problem(message, error.path, hint), hint if alike else None)


def _refusal(path: Path, value: Any, reason: str) -> Problem:
    """In the words of one of our own validators."""
    reason = reason if reason.endswith((".", "?")) else f"{reason}."
    if isinstance(value, dict):
        return Problem(f"{_subject(path, value)} cannot be used: {reason}", path)
    joint = ", but" if reason.startswith("it ") else ":"
    return Problem(f"{_subject(path)} is {shown(value)}{joint} {reason}", path)


def _needs(error: _Error) -> Sequence[str]:
    """What follows "it must be"."""
    kind, context = error.details["type"], error.details.get("ctx", {})
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        choices = [each.value if isinstance(each, Enum) else each for each in _choices(error.kind)]
        return list(map(shown, choices)) or ["another value"]
    for bound, words in _BOUNDS.items():
        if bound in context:
            limit = context[bound]
            return [f"{words} {limit:,}" if isinstance(limit, int) else f"{words} {limit}"]
    for bound, words in (("min_length", "at least"), ("max_length", "at most")):
        if bound in context and kind.startswith("string"):
            return [f"{words} {counted(context[bound], 'character')} long"]
        if bound in context:
            return [f"a list of {words} {context[bound]:,}"]
    if "multiple_of" in context:
        return [f"a multiple of {context['multiple_of']}"]
    if kind in ("string_pattern_mismatch", "string_unicode"):
        return ["written another way"]
    return [_KINDS.get(kind.split("_")[0], "another kind of value")]


def _subject(path: Path, entry: Any = None) -> str:
    """`"hull"`, `Entry 2 of "ships"`, `Entry 2 of "ships" ("Dart")`."""
    if not path:
        return "The file"
    words = shown(next((key for key in reversed(path) if isinstance(key, str)), "the list"))
    if isinstance(path[-1], int):
        words = f"Entry {path[-1] + 1} of {words}"
    found, rest = locate(entry, ("name",))
    return words if rest else f"{words} ({shown(_value_at(entry, found))})"
