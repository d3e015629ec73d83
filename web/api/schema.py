"""The parts of the OpenAPI schema that drf-spectacular can't work out alone."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from pydantic import TypeAdapter

from engine.rulebooks import RULEBOOKS

COMPONENTS = "#/components/schemas/"
DOCUMENTS = ("Orders", "Report")
# A view's tag is the name of its module, except for these modules.
TAGS = {"squads": "clubs", "own": "my club", "leaders": "results"}
TOKEN: dict[str, list[str]] = {"token": []}
REFUSAL = {
    "type": "object",
    "required": ["problems"],
    "properties": {"problems": {"type": "array", "items": {"$ref": COMPONENTS + "Problem"}}},
}


def either_rule_set(document: str) -> dict[str, object]:
    return {"anyOf": [{"$ref": f"{COMPONENTS}{rules.title()}{document}"} for rules in RULEBOOKS]}


class Schema(AutoSchema):
    def get_tags(self) -> list[str]:
        module = type(self.view).__module__.rpartition(".")[2]
        return [TAGS.get(module, module)]

    def get_operation_id(self) -> str:
        return f"{self.method.lower()}{type(self.view).__name__.removesuffix('View')}"


class BearerTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "web.api.protocol.BearerToken"
    name = "token"
    priority = 1

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From your Settings tab."}


def complete(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Add the schemas of each rule set's documents, and a 4XX response for every operation."""
    components = result["components"]["schemas"]
    for rules, rulebook in RULEBOOKS.items():
        prefix = rules.title()
        for document in DOCUMENTS:
            adapter = TypeAdapter(getattr(rulebook, document))
            schema = adapter.json_schema(ref_template=COMPONENTS + prefix + "{model}")
            for name, part in {**schema.pop("$defs", {}), document: schema}.items():
                components[prefix + name] = part | {"title": prefix + name}
    components["Refusal"] = REFUSAL
    content = {"application/json": {"schema": {"$ref": COMPONENTS + "Refusal"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "Refused.", "content": content}
            if TOKEN not in operation.get("security", []):
                operation["security"] = [{}, TOKEN]  # Only a private game needs it.
    return result
