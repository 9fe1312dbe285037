"""One RuneQuest character of our own, in each kind of file."""

import json
import zipfile
from io import BytesIO

VALUES = {"STR": "14", "CON": "15", "SIZ": "11", "DEX": "16", "回避": "45", "ブロードソード": "65"}
PALETTE = "1d100<={STR}*5 筋力\n1d100<=55 【視力】"
TEXT = "名前：ミラ\nSTR 14\nCON: 15\nsiz=11, dex 16\n回避：４５\nブロードソード 65%\n視力 55\n"
CCFOLIA = json.dumps(
    {
        "kind": "character",
        "data": {
            "name": "ミラ",
            "status": [{"label": "HP", "value": 9, "max": 13}],
            "params": [{"label": label, "value": value} for label, value in VALUES.items()],
            "commands": PALETTE,
        },
    },
    ensure_ascii=False,
    indent=1,
)


def piece(name="ミラ", values=VALUES, dicebot=""):
    details = "\n".join(f'<data name="{label}">{value}</data>' for label, value in values.items())
    return (
        f'<character><data name="character"><data name="common"><data name="name">{name}</data></data>\n'
        f'<data name="detail"><data name="能力">{details}</data></data></data>\n'
        f'<chat-palette dicebot="{dicebot}">{PALETTE.replace("<", "&lt;")}</chat-palette></character>'
    )


UDONARIUM = f'<?xml version="1.0" encoding="UTF-8"?>\n{piece()}'


def zipped(text, name="data.xml"):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return file.getvalue()
