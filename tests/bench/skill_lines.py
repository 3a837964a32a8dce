"""How long a skill is: `python tests/bench/skill_lines.py`.

It counts the lines of the statement that defines a skill, and of every private helper, constant and
mark in its file that it leads to. Imports, blank lines and the bots' advice are left out.
"""

import ast
import statistics
from pathlib import Path

from shaguan.core.hero_kill.loader import shipped_library

SKILLS = Path(__file__).parents[2] / "core" / "hero_kill" / "skills"


def defined_by(statement):
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [statement.name]
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def lengths(path, skills):
    source = path.read_text()
    text, statements = source.splitlines(), ast.parse(source).body
    by_name = {name: statement for statement in statements for name in defined_by(statement)}
    for skill in skills & set(by_name):
        reached = [by_name[skill]]
        for statement in reached:
            used = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)} - skills
            reached += {by_name[name] for name in used & set(by_name)} - {*reached}
        starts = [
            min(one.lineno for one in (s, *getattr(s, "decorator_list", ()))) for s in reached
        ]
        spans = (
            text[start - 1 : one.end_lineno] for start, one in zip(starts, reached, strict=True)
        )
        yield sum(bool(line.strip()) for span in spans for line in span)


if __name__ == "__main__":
    ids = set(shipped_library().skills)
    found = sorted(length for path in SKILLS.rglob("*.py") for length in lengths(path, ids))
    print(f"{len(found)} skills with code of their own, of {len(ids)}")
    print(f"lines: median {statistics.median(found)}, most {found[-1]}")
