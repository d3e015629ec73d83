"""Import-linter contracts that its built-in ones can't express."""

import sys

from importlinter import Contract, ContractCheck, fields, output
from importlinter.contracts.layers import LayersContract

from engine.rulebooks import RULEBOOKS


class LayersWithRuleSets(LayersContract):
    """The layer `<rule sets>` stands for all of them, so a new one needs no new line."""

    def __init__(self, name, session_options, contract_options):
        siblings = " | ".join(RULEBOOKS)
        layers = [layer.replace("<rule sets>", siblings) for layer in contract_options["layers"]]
        super().__init__(name, session_options, contract_options | {"layers": layers})


class DirectImports(Contract):
    """Lists each import that `allows` refuses."""

    def check(self, graph, verbose):
        strays = sorted(
            f"{module} -> {imported}"
            for module in graph.modules
            for imported in graph.find_modules_directly_imported_by(module)
            if not self.allows(module, imported)
        )
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)


class StandardLibraryOnly(DirectImports):
    package = fields.StringField()

    def allows(self, module, imported):
        library = imported.partition(".")[0]
        is_own_or_standard = library == self.package or library in sys.stdlib_module_names
        return is_own_or_standard or not is_inside(module, self.package)


class PrivateRuleSets(DirectImports):
    def allows(self, module, imported):
        return all(
            is_inside(module, f"engine.{rules}") or is_inside(module, f"web.{rules}")
            for rules in RULEBOOKS
            if is_inside(imported, f"engine.{rules}") or is_inside(imported, f"web.{rules}")
        )


def is_inside(module, package):
    return f"{module}.".startswith(f"{package}.")
