"""What is wrong with a profile, in words that the catalogues have."""

from typing import Self

from pydantic import ValidationError

from host_sim.core.errors import InputError


class ProfileError(InputError, ValueError):
    """What is wrong with a profile, and the path of JSON keys to the value at fault."""

    def __init__(self, text: str, /, *keys: str, **gaps: object) -> None:
        super().__init__(text, **gaps)
        self.keys = keys

    def about(self, *keys: str, **gaps: object) -> Self:
        """The same error, attached to the value at that path of keys."""
        return type(self)(self.args[0], *keys, **gaps)


class UnknownKeyError(ProfileError):
    """A key that no profile has in that place."""

    def __init__(self, *keys: str) -> None:
        super().__init__("unknown key", *keys)


# The message for each of pydantic's error types. Pydantic supplies the values of the gaps.
_CAUSES = {
    "missing": ProfileError("a value is missing"),
    "int_type": ProfileError("should be a valid integer"),
    "float_type": ProfileError("should be a number"),
    "finite_number": ProfileError("should be a number"),
    "string_type": ProfileError("should be a text, in quotes"),
    "bool_type": ProfileError("should be true or false"),
    "list_type": ProfileError("should be a list, in [ ]"),
    "tuple_type": ProfileError("should be a list, in [ ]"),
    "dict_type": ProfileError("should be an object, in braces"),
    "model_type": ProfileError("should be an object, in braces"),
    "greater_than": ProfileError("should be greater than {gt:g}"),
    "greater_than_equal": ProfileError("should be at least {ge:g}"),
    "less_than_equal": ProfileError("should be at most {le:g}"),
    "too_short": ProfileError("should have a length of at least {min_length}"),
    "string_too_short": ProfileError("should have a length of at least {min_length}"),
    "too_long": ProfileError("should have a length of at most {max_length}"),
    "string_too_long": ProfileError("should have a length of at most {max_length}"),
    "literal_error": ProfileError("should be one of {expected}"),
    "union_tag_invalid": ProfileError('"kind" should be one of {expected_tags}'),
    "union_tag_not_found": ProfileError('"kind" is missing'),
}
_UNUSABLE = ProfileError("this value cannot be used")


def first_fault(error: ValidationError) -> ProfileError:
    """The most telling of pydantic's findings."""
    # Report an unknown key first: a misspelt key also counts as missing, which helps less.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    gaps = fault.get("ctx", {})
    if isinstance(own := gaps.get("error"), ProfileError):
        return own
    keys = [key for key in fault["loc"] if isinstance(key, str)]
    if keys[:1] in (["chain"], ["pads"]):
        del keys[1:2]  # pydantic puts the section's kind here, which is no key in the file
    if fault["type"] == "extra_forbidden":
        return UnknownKeyError(*keys)
    if "expected" in gaps:
        gaps = {"expected": gaps["expected"].replace(" or ", ", ")}
    return _CAUSES.get(fault["type"], _UNUSABLE).about(*keys, **gaps)
