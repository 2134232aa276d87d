"""Finds the service menu's test pattern in a screen dump."""

from typing import NamedTuple

BORDER = (255, 210, 62)
BARS = {"cyan": (0, 255, 255), "green": (0, 255, 0), "red": (255, 0, 0), "blue": (0, 0, 255)}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def box_of(picture, colour):
    """Round all the pixels of one colour; None if there are none."""
    matches = -1
    for channel, wanted in enumerate(colour):
        table = bytes(value == wanted for value in range(256))
        matches &= int.from_bytes(picture.rgb[channel::3].translate(table), "big")
    mask = matches.to_bytes(picture.width * picture.height, "big")
    if 1 not in mask:
        return None
    top, bottom = mask.find(1) // picture.width, mask.rfind(1) // picture.width
    columns = [x for x in range(picture.width) if 1 in mask[x::picture.width]]
    return Box(columns[0], top, columns[-1] + 1 - columns[0], bottom + 1 - top)


def rotation_of(picture):
    """How far the test pattern is turned, by its colour bars; None if it is not on the screen."""
    cyan, green, red, blue = boxes = [box_of(picture, colour) for colour in BARS.values()]
    if not all(boxes):
        return None
    orders = {0: cyan.x < green.x < red.x < blue.x, 90: cyan.y < green.y < red.y < blue.y,
              180: cyan.x > green.x > red.x > blue.x, 270: cyan.y > green.y > red.y > blue.y}
    return next((degrees for degrees, holds in orders.items() if holds), None)


def shows_pattern(picture, rotation=0, box=None, border=BORDER):
    """Whether the pattern fills `box`, or else the whole picture."""
    return (rotation_of(picture) == rotation
            and box_of(picture, border) == (box or (0, 0, *picture.size)))
