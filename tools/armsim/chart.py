"""The README's bar chart, as SVG."""

import math

COLOURS = ["#0072b2", "#56b4e9", "#009e73", "#e69f00", "#cc79a7", "#d55e00"]
LEFT, TOP, BASE, GROUP, BAR = 44, 76, 290, 144, 22
NAMES = {"n2": "Neoverse N2", "v2": "Neoverse V2", "m1": "Apple M1"}


def label(x: float, y: float, text: str, size: int = 12, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" text-anchor="{anchor}">{text}</text>'


def speedup_chart(speedups: dict[str, dict[str, float | None]]) -> str:
    """One group of bars for each core, and one bar for each curve that has a peer there."""
    right = LEFT + GROUP * len(speedups)
    highest = math.ceil(max(value or 0 for curves in speedups.values() for value in curves.values()))
    unit = (BASE - TOP) / highest
    parts = [label(LEFT, 26, "One pairing: times the speed of the fastest other library (model cycles)", 16, "start")]
    for index, curve in enumerate(next(iter(speedups.values()))):
        x = LEFT + 130 * index
        parts.append(f'<rect x="{x}" y="42" width="12" height="12" fill="{COLOURS[index]}"/>')
        parts.append(label(x + 17, 53, curve, anchor="start"))
    for tick in range(highest + 1):
        y = BASE - tick * unit
        parts.append(f'<path d="M{LEFT} {y:.0f}H{right}" stroke="#ddd"/>')
        parts.append(label(LEFT - 8, y + 4, f"{tick}×", anchor="end"))
    for group, (core, curves) in enumerate(speedups.items()):
        parts.append(label(LEFT + GROUP * (group + 0.5), BASE + 20, NAMES.get(core, f"Cortex-{core.upper()}"), 15))
        for index, value in enumerate(curves.values()):
            x, height = LEFT + GROUP * group + 7 + BAR * index, (value or 0) * unit
            size = f'width="{BAR - 2}" height="{height:.1f}"'
            parts.append(f'<rect x="{x}" y="{BASE - height:.1f}" {size} fill="{COLOURS[index]}"/>')
            parts.append(label(x + BAR / 2 - 1, BASE - height - 4, f"{value:.1f}" if value else "–", 11))
    parts.append(f'<path d="M{LEFT} {BASE - unit:.0f}H{right}" stroke="#222" stroke-dasharray="5 3"/>')
    frame = f'viewBox="0 0 {right + 16} {BASE + 36}" font-family="sans-serif" fill="#222"'
    background = '<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', background, *parts, "</svg>\n"])
