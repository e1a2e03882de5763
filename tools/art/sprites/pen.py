"""Cut paper with a rim of light: collects a figure's parts back to front, then inks and lights them all alike."""

import math
from contextlib import contextmanager

import cairo
import numpy

from .outlines import curves, outline


def rgb(text):
    return tuple(byte / 255 for byte in bytes.fromhex(text[1:]))


def mix(first, second, amount):
    return tuple(a + (b - a) * amount for a, b in zip(first, second))


INK, CREAM, AMBER, DANGER = rgb("#0e0d1f"), rgb("#fff3d6"), rgb("#ffd45e"), rgb("#ff5a4f")
STEEL, SHADOW = rgb("#cfdcec"), rgb("#281c52")

# In tiles, so that large and small figures are drawn with the same nib.
CONTOUR, SEAM, RIM = 0.056, 0.026, 0.027


def dim(colour, amount=0.4):
    return mix(colour, SHADOW, amount)


def pale(colour, amount=0.4):
    return mix(colour, CREAM, amount)


class Pen:
    def __init__(self, pixels_a_tile, pixels_a_unit):
        self._tile = pixels_a_tile
        self._surface = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, None)
        self._cairo = cairo.Context(self._surface)
        self._cairo.set_line_join(cairo.LINE_JOIN_ROUND)
        self._matrix = cairo.Matrix(xx=pixels_a_unit, yy=-pixels_a_unit)
        self._parts = []
        self._steps = []

    @contextmanager
    def at(self, origin, degrees=0, across=1, up=None):
        outer = self._matrix
        local = cairo.Matrix(x0=origin.real, y0=origin.imag)
        local.rotate(math.radians(degrees))
        local.scale(across, up or across)
        self._matrix = local * outer
        yield
        self._matrix = outer

    def part(self, points, colour):
        """A piece of the figure: outlined, shaded from below and lit from above."""
        self._parts.append(self._path(points))
        self._steps.append((self._shade, self._parts[-1], colour))

    def mark(self, points, colour):
        """Flat paint on the last part."""
        self._steps.append((self._paint, self._path(points), colour, self._parts[-1]))

    def light(self, points, colour):
        """A flat shape that shines, and so has no outline."""
        self._steps.append((self._paint, self._path(points), colour))

    def halo(self, centre, radius, colour):
        pixels = math.hypot(*self._matrix.transform_distance(radius, 0))
        if pixels > 1:
            self._steps.append((self._glow, self._matrix.transform_point(centre.real, centre.imag), pixels, colour))

    def picture(self, buried):
        """Premultiplied BGRA pixels, and their corner from the feet. A buried figure is cut off at the ground."""
        for path in self._parts:
            self._ink(path, CONTOUR)
        for draw, *arguments in self._steps:
            self._cairo.save()
            draw(*arguments)
            self._cairo.restore()
        x, y, width, height = map(int, self._surface.ink_extents())
        image = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, min(height, -y) if buried else height)
        target = cairo.Context(image)
        target.set_source_surface(self._surface, -x, -y)
        target.paint()
        pixels = numpy.frombuffer(image.get_data(), "<u4").reshape(-1, width)
        rows, columns = numpy.nonzero(pixels)
        top, left = int(rows.min()), int(columns.min())
        return pixels[top:rows.max() + 1, left:columns.max() + 1].copy(), (x + left, y + top)

    def _path(self, points):
        points = outline(points)
        self._cairo.set_matrix(self._matrix)
        self._cairo.move_to(points[0].real, points[0].imag)
        for a, b, end in curves(points):
            self._cairo.curve_to(a.real, a.imag, b.real, b.imag, end.real, end.imag)
        self._cairo.close_path()
        self._cairo.identity_matrix()
        path = self._cairo.copy_path()
        self._cairo.new_path()
        return path

    def _ink(self, path, width):
        self._cairo.append_path(path)
        self._cairo.set_source_rgb(*INK)
        self._cairo.set_line_width(width * self._tile)
        self._cairo.stroke()

    def _paint(self, path, colour, within=None):
        if within:
            self._cairo.append_path(within)
            self._cairo.clip()
        self._cairo.append_path(path)
        self._cairo.set_source_rgb(*colour)
        self._cairo.fill()

    def _shade(self, path, colour):
        self._ink(path, SEAM)
        self._cairo.append_path(path)
        left, top, right, bottom = self._cairo.path_extents()
        self._cairo.new_path()
        depth = 0.2 * min(right - left, bottom - top)
        self._paint(path, dim(colour, 0.33))
        self._cairo.append_path(path)
        self._cairo.clip()
        self._crescent(path, (0.45 * depth, -depth), colour)
        self._cairo.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        self._cairo.append_path(path)
        self._crescent(path, (0, RIM * self._tile), pale(colour, 0.25 + 0.45 * max(colour)))

    def _crescent(self, path, shift, colour):
        self._cairo.translate(*shift)
        self._paint(path, colour)
        self._cairo.identity_matrix()

    def _glow(self, centre, radius, colour):
        self._cairo.set_source_rgba(*colour, 0.16)
        for ring in (1, 0.74, 0.5):
            self._cairo.arc(*centre, radius * ring, 0, math.tau)
            self._cairo.fill()
