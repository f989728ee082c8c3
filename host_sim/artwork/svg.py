"""Writes shapes as an SVG file that is true to scale."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from host_sim.artwork.blocks import Figure
from host_sim.artwork.shapes import CAP_HEIGHT, Box, Circle, Label, Polygon

FONTS = "'Source Sans Pro', 'Source Sans 3', Helvetica, Arial, sans-serif"

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def svg(title: str, figure: Figure) -> bytes:
    """The file. Its unit is the millimetre."""
    shapes, size = figure.shapes, figure.size
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": f"{_mm(size[0])}mm",
            "height": f"{_mm(size[1])}mm",
            "viewBox": " ".join(map(_mm, (-size[0] / 2, -size[1] / 2, *size))),
            "font-family": FONTS,
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        },
    )
    SubElement(root, "title").text = title
    root.extend(_text(shape) if isinstance(shape, Label) else _figure(shape) for shape in shapes)
    indent(root, "")
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _mm(length: float) -> str:
    return f"{round(length, 2) + 0:g}"


def _text(label: Label) -> Element:
    x, y = label.at
    element = Element("text", x=_mm(x), y=_mm(y + CAP_HEIGHT * label.size / 2), fill=label.colour)
    element.set("font-size", _mm(label.size))
    element.set("text-anchor", _ANCHORS[label.align])
    if label.bold:
        element.set("font-weight", "bold")
    if label.turn:
        element.set("transform", f"rotate({label.turn} {_mm(x)} {_mm(y)})")
    element.text = label.text
    return element


def _figure(shape: Circle | Box | Polygon) -> Element:
    if isinstance(shape, Polygon):
        points = " ".join(f"{_mm(x)},{_mm(y)}" for x, y in shape.points)
        element = Element("polygon" if shape.closed else "polyline", points=points)
    elif isinstance(shape, Circle):
        x, y = shape.centre
        element = Element("circle", cx=_mm(x), cy=_mm(y), r=_mm(shape.radius))
    else:
        (x, y), (width, height) = shape.centre, shape.size
        element = Element("rect", x=_mm(x - width / 2), y=_mm(y - height / 2))
        element.attrib |= {"width": _mm(width), "height": _mm(height), "rx": _mm(shape.radius)}
    element.set("fill", shape.paint.fill or "none")
    if shape.paint.stroke:
        element.attrib |= {"stroke": shape.paint.stroke, "stroke-width": _mm(shape.paint.width)}
    return element
