# /// script
# requires-python = ">=3.11"
# dependencies = ["cairosvg==2.8.2", "pillow==12.0.0"]
# ///
"""Renders scripts/art/*.svg into kiosk/assets/art. Run it as `uv run scripts/draw_art.py`."""

import io
import sys
from pathlib import Path
from xml.etree import ElementTree

import cairosvg  # type: ignore[import-not-found]
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from kiosk import theme  # noqa: E402

SOURCES = ROOT / "scripts" / "art"
ART = ROOT / "kiosk" / "assets" / "art"
SVG = "http://www.w3.org/2000/svg"


def code(paint: theme.Paint) -> str:
    return f"#{bytes(paint[:3]).hex()}"


def render(svg: str, width: int) -> Image.Image:
    return Image.open(io.BytesIO(cairosvg.svg2png(svg.encode(), output_width=width)))


def signs(sheet: str) -> dict[str, str]:
    """Each top-level group of a sheet is one sign, drawn in the current colour on 24 x 24."""
    ElementTree.register_namespace("", SVG)
    pen = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
    return {
        group.attrib[
            "id"
        ]: f'<g {pen} stroke-width="2.1">{ElementTree.tostring(group).decode()}</g>'
        for group in ElementTree.parse(SOURCES / sheet).getroot()
    }


def save_mask(name: str, sign: str, width: int) -> None:
    """White all over, shaped by its alpha alone, so that tinting leaves no dark fringe."""
    mask = Image.new("RGBA", (width, width), "white")
    drawn = render(f'<svg xmlns="{SVG}" viewBox="0 0 24 24" color="#fff">{sign}</svg>', width)
    mask.putalpha(drawn.getchannel("A"))
    mask.save(ART / f"{name}.png", optimize=True)


def main() -> None:
    emblems = signs("emblems.svg")
    for name, sign in emblems.items():
        save_mask(name, sign, 256)
    for name, sign in signs("icons.svg").items():
        save_mask(name, sign, 64)
    stone = (SOURCES / "stone.svg").read_text()
    for colour, livery in theme.LIVERIES.items():
        svg = stone.format(
            paint=code(livery.paint), ink=code(livery.ink), emblem=emblems[livery.emblem]
        )
        render(svg, 256).save(ART / f"stone-{colour}.png", optimize=True)
    for name, width in (("tile", 256), ("nile", 1000)):
        svg = (SOURCES / f"{name}.svg").read_text()
        render(svg, width).save(ART / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
