"""Imports aiogram so that each of its models is built only when it is first used.

That saves about 100 MB and over a second at every start. It takes replacing pydantic's
`model_rebuild`, so pydantic is pinned, and `test_lean_import.py` fails if that changes.
"""

import sys
from typing import Any

from pydantic import BaseModel


def import_aiogram() -> None:
    if "aiogram" in sys.modules:
        return
    rebuild = vars(BaseModel)["model_rebuild"]
    BaseModel.model_rebuild = classmethod(lambda *_, **__: None)  # type: ignore[method-assign,assignment]
    try:
        from aiogram import types
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]

    from aiogram.client.default import Default
    from aiogram.methods.base import Response, TelegramMethod

    # The models name one another in imports that only a type checker sees.
    names = vars(types) | {"Default": Default}

    def rebuild_with_names(model: type[BaseModel], /, **options: Any) -> Any:
        return rebuild.__func__(model, **options | {"_types_namespace": names})

    for base in (types.TelegramObject, TelegramMethod, Response):
        base.model_rebuild = classmethod(rebuild_with_names)  # type: ignore[method-assign,assignment]
