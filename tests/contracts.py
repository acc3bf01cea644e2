"""A contract for Import Linter. Its own for circles takes each folder as a whole."""

import graphlib

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    """No file imports itself by way of others, even within a function or for a type checker."""

    def check(self, graph, verbose):
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        try:
            graphlib.TopologicalSorter(imports).prepare()
        except graphlib.CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" is imported by\n".join(check.metadata["circle"]))
