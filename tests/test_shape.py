"""The rules of the layout that the import contracts cannot state."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

import grimp

from tests.support import ROOT

PACKAGES = ("fleetthrust", "ftbridge")


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_the_rules_import_only_a_slow_library_inside_a_function():
    late = {
        ast.unparse(node)
        for path in (ROOT / "fleetthrust").rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert late == {"import pint"}


def test_no_folder_is_a_heap():
    files = Counter(path.parent for each in PACKAGES for path in (ROOT / each).rglob("[!_]*.py"))
    assert [str(folder.relative_to(ROOT)) for folder, count in files.items() if count > 22] == []
