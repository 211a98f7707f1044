"""A memory card that stalls."""

import subprocess
from pathlib import Path


def slow_card(folder: Path, milliseconds: int) -> Path:
    """Builds the library to preload: see slow_card.c."""
    library, source = folder / "slow_card.so", Path(__file__).with_suffix(".c")
    stall = f"-DSTALL_MS={milliseconds}"
    subprocess.run(["cc", "-shared", "-fPIC", stall, "-o", library, source], check=True)
    return library
