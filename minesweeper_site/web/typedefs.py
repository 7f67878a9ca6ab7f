"""Writes the schema's shapes into client.js as JSDoc, which keeps that one file self-contained.

`python -m minesweeper_site.web.typedefs` does it; `make schema` runs that.
"""

import json
import textwrap
from pathlib import Path
from typing import Any

import yaml

_CLIENT = Path(__file__).parent / "static" / "web" / "client.js"
_SCHEMA = Path(__file__).parents[2] / "docs" / "openapi.yaml"
_MARK = "// The rest is written by `make schema`, from the server's schema.\n"
_SIMPLE = {
    "integer": "number",
    "number": "number",
    "string": "string",
    "boolean": "boolean",
    "null": "null",
}
# JavaScript has an Error of its own.
_RENAMED = {"Error": "ErrorAnswer"}


def type_of(shape: dict[str, Any]) -> str:
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        return str(_RENAMED.get(name, name))
    if "if" in shape:
        return " | ".join(type_of(shape[branch]) for branch in ("else", "then") if branch in shape)
    if options := shape.get("oneOf") or shape.get("anyOf") or shape.get("allOf"):
        return " | ".join(map(type_of, options))
    if "enum" in shape:
        return " | ".join(map(json.dumps, shape["enum"]))
    kinds = shape["type"] if isinstance(shape["type"], list) else [shape["type"]]
    return " | ".join(_SIMPLE.get(kind) or _compound(kind, shape) for kind in kinds)


def _compound(kind: str, shape: dict[str, Any]) -> str:
    if kind == "array":
        item = type_of(shape["items"])
        if shape.get("minItems") == shape.get("maxItems") == 2:
            return f"[{item}, {item}]"
        return f"({item})[]" if "|" in item else f"{item}[]"
    if "properties" not in shape:
        return f"Record<string, {type_of(shape['additionalProperties'])}>"
    required = shape.get("required", ())
    fields = (
        f"{name}{'' if name in required else '?'}: {type_of(field)}"
        for name, field in shape["properties"].items()
    )
    return f"{{{', '.join(fields)}}}"


def _queries(schema: dict[str, Any]) -> dict[str, Any]:
    """Each route's query as a shape, named for its operation: `ReadLeaderboardQuery`."""
    queries = {}
    for operations in schema["paths"].values():
        for operation in operations.values():
            given = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
            if given:
                queries[operation["operationId"].title().replace("_", "") + "Query"] = {
                    "type": "object",
                    "properties": {each["name"]: each["schema"] for each in given},
                    "required": [each["name"] for each in given if each.get("required")],
                }
    return queries


def main() -> None:
    schema = yaml.safe_load(_SCHEMA.read_text(encoding="utf-8"))
    lines = [
        line
        for name, shape in (schema["components"]["schemas"] | _queries(schema)).items()
        for line in textwrap.wrap(
            f"@typedef {{{type_of(shape)}}} {_RENAMED.get(name, name)}",
            width=100,
            initial_indent=" * ",
            subsequent_indent=" *   ",
            break_on_hyphens=False,
        )
    ]
    code = _CLIENT.read_text(encoding="utf-8").partition(_MARK)[0]
    _CLIENT.write_text("\n".join([f"{code}{_MARK}/**", *lines, " */\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
