"""Reading options as people type them, and saying what is wrong with them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError, validator
from pydantic.fields import ModelField

from rasa_starspace.errors import StarSpaceError, suggest

Self = TypeVar("Self", bound="Options")

# DIET has other words for the same choices.
SYNONYMS = {"inner": "dot", "cross_entropy": "softmax"}


class Options(BaseModel):
    class Config:
        extra = "forbid"
        allow_inf_nan = False
        anystr_strip_whitespace = True

    # This shows how to write an option whose value is a mapping.
    example: ClassVar[str] = ""

    @classmethod
    def parse(cls: type[Self], given: Mapping[str, Any]) -> Self:
        """Raise one error that lists every bad option."""
        try:
            return cls(**{str(name): value for name, value in given.items()})
        except ValidationError as error:
            problems = {
                problem["loc"][0]: cls._explain(problem, given) for problem in error.errors()
            }
            raise StarSpaceError(" ".join(problems.values())) from None

    def warnings(self) -> list[str]:
        """Name the options that were given and do nothing in this setting."""
        idle = {name: needs for name, needs in self.idle().items() if name in self.__fields_set__}
        return idle_warnings(idle)

    def idle(self) -> dict[str, str]:
        """The options that would do nothing in this setting, and when each does work."""
        return {}

    @classmethod
    def _explain(cls, problem: Mapping[str, Any], given: Mapping[str, Any]) -> str:
        name, *inner = problem["loc"]
        if name not in cls.__fields__:
            advice = suggest(name, cls.__fields__) or f"There are: {', '.join(cls.__fields__)}."
            return f"There is no option '{name}'. {advice}"
        field = cls.__fields__[name]
        opening = f"Option '{name}' cannot be {given.get(name)!r}"
        if get_origin(field.type_) is Literal:
            choices = get_args(field.type_)
            nearest = suggest(str(given.get(name)), choices)
            return f"{opening}; it takes {', '.join(choices)}. {nearest}"
        if isinstance(field.type_, type) and issubclass(field.type_, Options) and not inner:
            return f"{opening}. Write it as {field.type_.example}."
        if form := field.field_info.description:
            return f"{opening}. Write it as {form}."
        where = "".join(f"{part}: " for part in inner if isinstance(part, str))
        return f"{opening}: {where}{problem['msg']}. Leave it out for {field.default!r}."

    @validator("*", pre=True)
    def _read_as_typed(cls, value: Any, field: ModelField) -> Any:
        if field.outer_type_ == list[str]:
            value = [value] if isinstance(value, str) else value or []
        if get_origin(field.type_) is Literal and isinstance(value, str):
            value = value.strip().lower()
            return SYNONYMS.get(value, value)
        # Pydantic alone would read 2.5 as 2, and true as 1.
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, bool) and bool not in (field.type_, *get_args(field.type_)):
                raise ValueError("it is not a yes-or-no option")
            whole = isinstance(field.type_, type) and issubclass(field.type_, int)
            if whole and isinstance(item, float) and not item.is_integer():
                raise ValueError("it must be a whole number")
        return value


def idle_warnings(idle: Mapping[str, str]) -> list[str]:
    by_condition = defaultdict(list)
    for name, condition in idle.items():
        by_condition[condition].append(name)
    return [
        f"These options do nothing here, since they work only {condition}: {', '.join(names)}."
        for condition, names in by_condition.items()
    ]
