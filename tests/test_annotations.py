"""Annotations mean the same on every Python, whether they are read at once or, from 3.14, later."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def shadowed_names(source):
    """The names in a class's field annotations that its own body binds as well."""
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.ClassDef):
            continue
        bound, used = set(), set()
        for statement in node.body:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                bound.add(statement.name)
            elif isinstance(statement, ast.AnnAssign):
                if statement.value:
                    bound.add(statement.target.id)
                parts = ast.walk(statement.annotation)
                used.update(part.id for part in parts if isinstance(part, ast.Name))
        yield from (f"{node.name}.{name}" for name in sorted(bound & used))


def test_a_method_that_hides_a_module_is_found():
    source = "class Fighter:\n    arms: Annotated[list, sheet.MOST] = []\n    def sheet(self): ..."
    assert list(shadowed_names(source)) == ["Fighter.sheet"]


def test_no_class_hides_a_name_that_its_annotations_use():
    files = [path for top in ("rules", "bot", "cogs") for path in (ROOT / top).rglob("*.py")]
    assert [name for path in files for name in shadowed_names(path.read_text("utf-8"))] == []
