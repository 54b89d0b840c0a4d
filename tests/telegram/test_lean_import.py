import inspect
import re
import subprocess
import sys

from pydantic import BaseModel

from tests.support.processes import ROOT

SCRIPT = """
import bot.app
from aiogram import methods, types
from aiogram.methods.base import Response
from pydantic import BaseModel

models = [getattr(own, name) for own in (types, methods) for name in own.__all__]
models = [model for model in models if isinstance(model, type) and issubclass(model, BaseModel)]
print(len(models), sum(model.__pydantic_complete__ for model in models))

used = [model for model in models if model.__name__ in USED]
for model in (*used, *(Response[m.__returning__] for m in used if hasattr(m, "__api_method__"))):
    assert model.__pydantic_validator__.title and model.__pydantic_serializer__.to_python, model
print(len(used))
"""


CHANGED = "pydantic or aiogram builds models differently: review bot/telegram/lean_import.py"


def test_pydantic_still_rebuilds_a_model_by_a_class_method_that_takes_a_namespace():
    assert isinstance(vars(BaseModel).get("model_rebuild"), classmethod), CHANGED
    assert "_types_namespace" in inspect.signature(BaseModel.model_rebuild).parameters, CHANGED


def test_aiograms_models_are_built_only_when_used_and_all_that_the_bot_names_can_be():
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))
    named = {*re.findall(r"\b[A-Z][a-z]\w+", source), "SetWebhook", "DeleteWebhook"}
    script = SCRIPT.replace("USED", repr(named - {"TelegramMethod", "Response", "Request"}))

    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)

    assert run.returncode == 0, f"{CHANGED}\n{run.stderr}"
    models, built, used = map(int, run.stdout.split())
    assert built < models / 3, CHANGED
    assert used > 30
