"""The small pieces of the board, as SVG."""

MARKS = {"hit": "M-4 0l3 3 5-6", "miss": "M-3-3l6 6m0-6l-6 6"}
ICONS = {
    "chevron": "M6 9l6 6 6-6",
    "daily": "M4 6h16v15H4zM4 11h16M8 3v5m8-5v5M9 16l2 2 4-4",
    "practice": "M4 11a8 8 0 0 1 15-3m1-5v5h-5M20 13a8 8 0 0 1-15 3m-1 5v-5h5",
    "lists": "M9 6h12M9 12h12M9 18h8M4 6h.1M4 12h.1M4 18h.1",
    "two-players": "M8 5a3.2 3.2 0 1 0 .1 0M2 20c0-7 12-7 12 0M16 5c4 0 4 6.4 0 6.4M17 15q5 1 5 5",
    "evil": "M5 10 4 3l5 3.5q3-1 6 0L20 3l-1 7a7.7 7.7 0 1 1-14 0M8 12l2 1m6-1-2 1M9 17q3 2 6 0",
    "computer": "M4 8h16v12H4zM12 8V4m-2 0h4M9 12v1m6-1v1M10 17h4M1 13v3m22-3v3",
}
HEART = "M12 21C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.3 5.3 5.3 0 0 1 10 2.3c0 4-3 7.5-10 12.5z"


def rounded(width: float, height: float, radius: float, fill: str, inset: float = 0) -> str:
    return (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{max(radius - inset, 0)}" fill="{fill}"/>'
    )


def block(width: int, height: int, face: str, edge: str | None = None, line: int = 0) -> str:
    """A tile or a key: a face, standing on a darker lip."""
    radius, lip = min(width, height) * 0.2, max(1, round(height * 0.06))
    below = rounded(width, height, radius, edge or shade(face, 0.76))
    return below + rounded(width, height - lip, radius, face, line)


def mark(verdict: str, width: int, colour: str) -> str:
    """A tick or a cross in a key's corner, so that colour is never the only sign."""
    return (
        f'<path transform="scale({width / 54}) translate(44 10)" d="{MARKS[verdict]}" fill="none"'
        f' stroke="{colour}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def heart(size: int, fill: str, edge: str) -> str:
    return (
        f'<path transform="scale({size / 24})" d="{HEART}" fill="{fill}" stroke="{edge}"'
        ' stroke-width="1.6" stroke-linejoin="round"/>'
    )


def shade(colour: str, brightness: float) -> str:
    return "#" + bytes(round(part * brightness) for part in bytes.fromhex(colour[1:])).hex()


def icon(name: str, size: int, colour: str) -> str:
    return (
        f'<path transform="scale({size / 24})" d="{ICONS[name]}" fill="none" stroke="{colour}"'
        ' stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def switch(scale: float, is_on: bool, track: str, knob: str) -> str:
    return (
        f'<g transform="scale({scale})">{rounded(38, 22, 11, track)}'
        f'<circle cx="{27 if is_on else 11}" cy="11" r="8" fill="{knob}"/></g>'
    )
