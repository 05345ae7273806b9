"""QR codes, for a page and for a terminal."""

import base64
import re
from functools import lru_cache

from qrcode.image.svg import SvgPathFillImage
from qrcode.main import QRCode

_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


@lru_cache(maxsize=256)
def data_url(text: str) -> str:
    picture = _encoded(text).make_image().to_string()
    return "data:image/svg+xml;base64," + base64.b64encode(picture).decode()


def wifi(name: str, password: str) -> str:
    """What a phone's camera reads as an offer to join a network."""
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", text) for text in (name, password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"


def text_art(text: str) -> str:
    """Two rows of the code to a line. The blocks are its light parts, for a dark ground."""
    rows = [[not dark for dark in row] for row in _encoded(text).get_matrix()]
    rows.append([False] * len(rows))
    return "\n".join(
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )


def _encoded(text: str) -> "QRCode[SvgPathFillImage]":
    code = QRCode(border=3, image_factory=SvgPathFillImage)
    code.add_data(text)
    return code
