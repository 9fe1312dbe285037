"""Finding the fighters and things that a document refers to."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from rules.engine.fighters import NOBODY, FighterId


def fighters_named(value: object, annotation: object = None) -> Iterator[str]:
    """Whatever stands where a `FighterId` belongs, at any depth, be it an id or not."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if isinstance(value, Struct):
        for field in _fields(type(value)):
            held = getattr(value, field.name)
            if held is None or isinstance(held, int) or held in ([], {}):
                continue  # Most fields are such, and looking into their types is slow.
            if held != NOBODY or field.default not in (NOBODY, None):
                yield from fighters_named(held, field.type)
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        for item, part in zip(value, get_type_hints(type(value)).values(), strict=True):
            yield from fighters_named(item, part)
    elif origin is Annotated:
        yield from fighters_named(value, parts[0])
    elif origin in (Union, UnionType):
        for part in parts:
            yield from fighters_named(value, part)
    elif isinstance(value, str) and annotation is FighterId:
        yield value
    elif isinstance(value, dict) and origin is dict:
        for key, item in value.items():
            yield from fighters_named(key, parts[0])
            yield from fighters_named(item, parts[1])
    elif isinstance(value, list | tuple | set) and parts:
        is_record = origin is tuple and parts[-1] is not Ellipsis
        for index, item in enumerate(value):
            yield from fighters_named(item, parts[index if is_record else 0])


def texts_in(value: object) -> Iterator[str]:
    """The texts by which a value could refer to a thing: all but its own name, and enums."""
    if type(value) is str:
        yield value
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            if field != "name":
                yield from texts_in(getattr(value, field))
    elif isinstance(value, list | tuple | dict):
        for item in value.items() if isinstance(value, dict) else value:
            yield from texts_in(item)


@cache
def _fields(kind: type[Struct]) -> tuple[structs.FieldInfo, ...]:
    return structs.fields(kind)
