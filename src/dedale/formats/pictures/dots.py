"""Finds the green dot and the red dot that mark the ends."""

from PIL import Image, ImageChops

from dedale.formats.pictures.masks import Mask, area, between

MAX_DOT_SIDE = 1 / 3  # of the picture's
MIN_DOT_FILL = 0.45  # of the square round it


def dots_of(picture: Image.Image, colours: Mask) -> dict[str, Mask]:
    """It gives the pixels of the start's dot and of the goal's, for each that there is."""
    red, green, blue = picture.split()
    hues = {"start": dominant(green, red, blue), "goal": dominant(red, green, blue)}
    masks = {end: ImageChops.darker(hue, colours) for end, hue in hues.items()}
    return {end: mask for end, mask in masks.items() if is_one_dot(mask)}


def dominant(channel: Image.Image, second: Image.Image, third: Image.Image) -> Mask:
    """It finds where a channel leads by more than the other two differ: red, but not orange."""
    lead = ImageChops.subtract(channel, ImageChops.lighter(second, third))
    return between(ImageChops.subtract(lead, ImageChops.difference(second, third)), 1)


def is_one_dot(mask: Mask) -> bool:
    """Small and compact: a red path is not a dot, and neither are two red dots."""
    side = max(mask.crop(mask.getbbox()).size)
    return side <= MAX_DOT_SIDE * max(mask.size) and area(mask) >= MIN_DOT_FILL * side**2
