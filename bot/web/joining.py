"""Joins the files of one folder of the page, since each request costs a poor link a round trip.

A folder's modules become one module, so the names at their top levels must all differ. If two are
the same, the browser refuses the whole module, and every test in a browser fails.
"""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(?:\.|\.\./(\w+))/(\w+)\.js";$', re.MULTILINE)
_COMMENT = re.compile(r"^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)


def joined_texts(folder: Path, *suffixes: str) -> str:
    paths = (path for suffix in suffixes for path in sorted(folder.glob(f"*{suffix}")))
    return _COMMENT.sub("", "".join(path.read_text("utf-8") for path in paths))


def joined_scripts(folder: Path) -> str:
    """Put each module after those that it imports. Imports from other folders come first."""
    sources = {path.stem: path.read_text("utf-8") for path in sorted(folder.glob("*.js"))}
    order, foreign = TopologicalSorter[str](), defaultdict[str, set[str]](set)
    for name, source in sources.items():
        order.add(name)
        for names, other_folder, module in _IMPORT.findall(source):
            if other_folder:
                foreign[other_folder].update(re.findall(r"\w+", names))
            else:
                order.add(name, module)
    imports = (
        f'import {{{", ".join(sorted(n))}}} from "./{own}.js";\n' for own, n in foreign.items()
    )
    modules = (_COMMENT.sub("", _IMPORT.sub("", sources[name])) for name in order.static_order())
    return "".join([*imports, *modules])
