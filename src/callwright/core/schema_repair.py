"""Reading the JSON Schemas that servers and frameworks really send.

They mix drafts, OpenAPI and the habits of their language, and a user cannot edit them. `mend_schema` makes one valid,
and leaves the rest as written, for a model to read. `standard_schema` gives plain draft 2020-12, for a validator or a
grammar. In both, what cannot be understood constrains nothing.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from callwright.core.errors import did_you_mean
from callwright.core.shapes import resolve

Keys = tuple[str | int, ...]
Schema = dict[str, Any]

TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
SCHEMA_LISTS = ("prefixItems", "anyOf", "oneOf", "allOf")
SUBSCHEMAS = (
    *("items", "additionalProperties", "not", "if", "then", "else", "contains", "propertyNames"),
    *("unevaluatedItems", "unevaluatedProperties"),
)

_PYTHON_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "list": "array"}
_PYTHON_TYPES |= {"dict": "object", "tuple": "array"}
_TYPE_OF = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}
_OLDER_DRAFT = re.compile(r"draft-0[3-7]\b")
_UNCHECKED = ("format", "discriminator", "$dynamicRef", "$recursiveRef")
"""Keywords that narrow a schema for the server, but that we do not check."""


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _is_count(value: Any) -> bool:
    return _is_number(value) and value >= 0 and value % 1 == 0


def _are_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _is(kind: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind)


_FORMS: dict[str, tuple[Callable[[Any], bool], str]] = {
    keyword: (fits, form)
    for keywords, fits, form in (
        (("description", "title", "format", "pattern", "$ref", "$schema", "$id", "$anchor"), _is(str), "text"),
        (("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"), _is_number, "a number"),
        (("multipleOf",), lambda value: _is_number(value) and value > 0, "a number above 0"),
        (
            [end + what for end in ("min", "max") for what in ("Items", "Length", "Properties", "Contains")],
            _is_count,
            "a whole number, 0 or more",
        ),
        (("uniqueItems", "deprecated", "readOnly", "writeOnly"), _is(bool), "true or false"),
        (("required",), _are_names, "a list of names, and stands beside 'properties'"),
        (("enum", "examples", *SCHEMA_LISTS), _is(list), "a list"),
        (SCHEMA_MAPS, _is(dict), "a mapping from names to schemas"),
        (
            ("dependentRequired",),
            lambda value: isinstance(value, dict) and all(map(_are_names, value.values())),
            "a mapping from names to lists of names",
        ),
    )
    for keyword in keywords
}
_KNOWN = {"type", "additionalItems", "dependencies", *SUBSCHEMAS, *_FORMS}


@dataclass(frozen=True, slots=True)
class SchemaFault:
    """A mistake in a schema, as opposed to another dialect's way of saying something."""

    keys: Keys
    message: str


def mend_schema(parameters: Schema) -> tuple[Schema, list[SchemaFault]]:
    """A valid schema for a tool's arguments. One that is valid already comes back equal."""
    mender = _Mender(parameters)
    mended = mender.parameters()
    return mended, list(dict.fromkeys(mender.faults))


def standard_schema(parameters: Schema) -> Schema:
    """Draft 2020-12 without `nullable`, in which every `$ref` leads to the root's `$defs`."""
    return _Standardizer(parameters).parameters()


def subschemas(schema: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Schema]]:
    """The schema and every schema within it, each with the way to it."""
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from subschemas(item, (*keys, index))
    elif isinstance(schema, dict):
        yield keys, schema
        for keyword, value in schema.items():
            if keyword in SUBSCHEMAS or keyword in SCHEMA_LISTS:
                yield from subschemas(value, (*keys, keyword))
            elif keyword in SCHEMA_MAPS and isinstance(value, dict):
                for name, item in value.items():
                    yield from subschemas(item, (*keys, keyword, name))


class _Mender:
    def __init__(self, root: Schema) -> None:
        self.faults: list[SchemaFault] = []
        self._root = root
        self._is_older_draft = bool(_OLDER_DRAFT.search(str(root.get("$schema"))))
        self._keeps_older_forms = self._is_older_draft
        self._ignored = 0
        """Counts the rules that were left out, so that a keyword can tell whether its subschemas lost any."""
        self._references_ignore = False

    def parameters(self) -> Schema:
        root = self._root
        if _lists_parameters(root):
            self.faults.append(SchemaFault((), 'put the parameters under \'properties\', beside "type": "object".'))
            root = {"type": "object", "properties": root}
        mended = self._whole(root)
        if self._ignored:
            # Any `$ref` may lead to what was left out, which the first pass could not know.
            self._references_ignore = True
            mended = self._whole(root)
        if "object" not in _listed(mended.get("type", "object")):
            self.faults.append(
                SchemaFault(("type",), "a tool's arguments are an object, so the type must be 'object'.")
            )
            mended["type"] = "object"
        return mended

    def _whole(self, root: Schema) -> Schema:
        return self._object(root, ())

    def _ignore(self, keys: Keys, message: str) -> None:
        self._ignored += 1
        self.faults.append(SchemaFault(keys, message))

    def _schema(self, schema: Any, keys: Keys) -> Schema | bool:
        if isinstance(schema, bool):
            return schema
        if isinstance(schema, dict):
            return self._object(schema, keys)
        if schema not in (None, []):  # PHP writes an empty object as [].
            self._ignore(keys, 'give a schema, such as {"type": "string"}.')
        return {}

    def _object(self, schema: Schema, keys: Keys) -> Schema:
        mended: Schema = {}
        widened = set()
        for keyword, value in self._upgraded(schema).items():
            before = self._ignored
            as_written = keyword not in _KNOWN or (self._keeps_older_forms and _is_older_form(keyword, value))
            value = value if as_written else self._keyword(keyword, value, (*keys, keyword))
            if as_written or value is not None:
                mended[keyword] = value
            if self._ignored > before:
                widened.add(keyword)
        if "$ref" in mended and self._references_ignore:
            self._ignored += 1
            widened.add("$ref")
        return _never_narrower(mended, widened) if widened else mended

    def _keyword(self, keyword: str, value: Any, keys: Keys) -> Any:
        """The keyword's mended value, or None to leave it out."""
        if keyword in SCHEMA_MAPS and value == []:
            return {}
        if keyword in _FORMS and not _FORMS[keyword][0](value):
            self._ignore(keys, f"'{keyword}' is {_FORMS[keyword][1]}.")
            return None
        if keyword == "type":
            return self._type(value, keys)
        if keyword == "pattern":
            return value if self._is_pattern(value, keys) else None
        if keyword == "required":
            return list(dict.fromkeys(value))
        if keyword == "enum":
            return value or None
        if keyword == "$ref" and not self._keeps_older_forms and isinstance(resolve(value, self._root), dict):
            return re.sub(r"/items(?=/\d+(?:/|$))", "/prefixItems", value)
        if keyword in SCHEMA_LISTS:
            return [self._schema(item, (*keys, index)) for index, item in enumerate(value)] or None
        if keyword in SCHEMA_MAPS:
            names = [name for name in value if keyword != "patternProperties" or self._is_pattern(name, keys)]
            return {name: self._schema(value[name], (*keys, name)) for name in names}
        return self._schema(value, keys) if keyword in SUBSCHEMAS else value

    def _type(self, value: Any, keys: Keys) -> Any:
        # Gemini writes its types in capitals, and draft 3 has `any`.
        names = ["null" if name is None else str(name).lower() for name in _listed(value)]
        if not names or "any" in names:
            return None
        for index, name in enumerate(names):
            if name not in TYPES:
                hint = did_you_mean(_PYTHON_TYPES.get(name, name), TYPES)
                message = f"'{name}' is not a JSON Schema type.{hint} The types are {', '.join(TYPES)}."
                if name not in _PYTHON_TYPES:
                    self._ignore(keys, message)
                    return None
                self.faults.append(SchemaFault(keys, message))
                names[index] = _PYTHON_TYPES[name]
        return list(dict.fromkeys(names)) if isinstance(value, list) else names[0]

    def _is_pattern(self, pattern: str, keys: Keys) -> bool:
        from callwright.core.patterns import schema_pattern_readings

        try:
            schema_pattern_readings(pattern)
        except ValueError as error:
            self._ignore(keys, f"this is not a regular expression: {error}.")
            return False
        return True

    def _upgraded(self, written: Schema) -> Schema:
        """One schema's own keywords, with the forms of older drafts in today's."""
        # Go, Java and C# write null for a keyword that is not set.
        schema = {key: value for key, value in written.items() if value is not None or key not in _KNOWN}
        if isinstance(schema.get("required"), bool):
            del schema["required"]
        if isinstance(properties := schema.get("properties"), dict) and _are_names(schema.get("required", [])):
            flagged = [key for key, about in properties.items() if isinstance(about, dict) and _is_required(about)]
            schema |= {"required": [*schema.get("required", []), *flagged]} if flagged else {}
        if self._keeps_older_forms:
            return schema
        for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
            if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
                schema[exclusive] = schema.pop(bound)
        if isinstance(dependencies := schema.pop("dependencies", None), dict):
            schema.setdefault("dependentSchemas", {key: _dependency(rule) for key, rule in dependencies.items()})
        if isinstance(schema.get("items"), list):
            schema["prefixItems"] = schema.pop("items")
            schema["items"] = schema.pop("additionalItems", {})
        return schema


class _Standardizer(_Mender):
    def __init__(self, root: Schema) -> None:
        super().__init__(root)
        self._keeps_older_forms = False
        self._targets: list[Any] = []
        self._numbers: dict[int, int] = {}

    def _whole(self, root: Schema) -> Schema:
        whole = self._object(root, ())
        # The list grows as it is read, since a definition may refer to further ones.
        definitions = {str(number): self._schema(target, ()) for number, target in enumerate(self._targets)}
        return whole | {"$defs": definitions} if definitions else whole

    def _object(self, schema: Schema, keys: Keys) -> Schema:
        standard = super()._object(schema, keys)
        self._ignored += any(keyword in schema for keyword in _UNCHECKED)
        if "type" in standard and "enum" in standard and not _enum_fits_type(standard):
            # Such as an array with its items' enum. Together the two would allow nothing.
            self._ignored += 1
            del standard["enum"]
        if schema.get("nullable") is not True and schema.get("x-nullable") is not True:
            return standard
        if standard.keys() & {"$ref", "const", "not", "if", "anyOf", "oneOf", "allOf"}:
            return {"anyOf": [standard, {"type": "null"}]}
        nulls = {"type": "null", "enum": None}
        lacking = [key for key in nulls if key in standard and nulls[key] not in _listed(standard[key])]
        return standard | {key: [*_listed(standard[key]), nulls[key]] for key in lacking}

    def _keyword(self, keyword: str, value: Any, keys: Keys) -> Any:
        if keyword != "$ref" or not isinstance(value, str):
            return super()._keyword(keyword, value, keys)
        target = resolve(value, self._root)
        target = self._named.get(value) if target is None else target
        if not isinstance(target, dict | bool):
            self._ignored += 1
            return None
        if self._numbers.setdefault(id(target), len(self._targets)) == len(self._targets):
            self._targets.append(target)
        return f"#/$defs/{self._numbers[id(target)]}"

    @cached_property
    def _named(self) -> dict[str, Schema]:
        schemas = [schema for _, schema in subschemas(self._root)]
        anchors = {f"#{schema['$anchor']}": schema for schema in schemas if "$anchor" in schema}
        return anchors | {str(schema["$id"]): schema for schema in schemas if "$id" in schema}

    def _upgraded(self, written: Schema) -> Schema:
        if self._is_older_draft and isinstance(written.get("$ref"), str):
            written = {"$ref": written["$ref"]}  # Until 2019, whatever stood beside a reference was ignored.
        schema = {key: value for key, value in super()._upgraded(written).items() if key in _KNOWN or key == "const"}
        for keyword in ("$schema", "$id", "$anchor", "$defs", "definitions", "additionalItems"):
            schema.pop(keyword, None)
        return schema


def _never_narrower(schema: Schema, widened: set[str]) -> Schema:
    """Some keywords allow less when a subschema allows more: `not` with an empty schema allows nothing at all."""
    unions = []
    if "not" in widened:
        schema.pop("not", None)
    if "oneOf" in widened and "oneOf" in schema:
        unions.append(schema.pop("oneOf"))
    if "if" in widened:
        schema.pop("if", None)
        unions.append([schema.pop("then", {}), schema.pop("else", {})])
    if "contains" in widened:
        schema.pop("maxContains", None)
    if "patternProperties" in widened or ("properties" in widened and "properties" not in schema):
        schema.pop("additionalProperties", None)
    if "prefixItems" in widened and "prefixItems" not in schema:
        schema.pop("items", None)
    if widened - {"properties"} or "properties" not in schema:
        schema.pop("unevaluatedProperties", None)
        schema.pop("unevaluatedItems", None)
    for branches in unions:
        if "anyOf" in schema:
            schema["allOf"] = [*schema.get("allOf", []), {"anyOf": branches}]
        else:
            schema["anyOf"] = branches
    return schema


def _lists_parameters(schema: Schema) -> bool:
    """Whether this is only the mapping that belongs under `properties`."""
    if not all(isinstance(value, dict) for value in schema.values()) or "properties" in schema:
        return False
    return any("type" in value for key, value in schema.items() if key not in SUBSCHEMAS + SCHEMA_MAPS)


def _is_older_form(keyword: str, value: Any) -> bool:
    if keyword in ("exclusiveMinimum", "exclusiveMaximum"):
        return isinstance(value, bool)
    return keyword == "items" and isinstance(value, list) and all(isinstance(item, dict | bool) for item in value)


def _dependency(rule: Any) -> Any:
    return {"required": rule} if _are_names(rule) else rule


def _is_required(schema: Schema) -> bool:
    """Draft 3 marks each required property, where later drafts list them."""
    return schema.get("required") is True


def _enum_fits_type(schema: Schema) -> bool:
    types = {"number" if name == "integer" else name for name in _listed(schema["type"])}
    return any(_TYPE_OF.get(type(value), "null") in types for value in schema["enum"])


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
