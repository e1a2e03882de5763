"""One picture of a backdrop, in tiles with y upward. Whatever crosses its side comes in again at the other."""

import math
import random
from contextlib import contextmanager

import cairo
from PIL import Image

WIDTH, HEIGHT, PIXELS = 28, 14, 72


def rgb(color):
    return tuple(int(color[i:i + 2], 16) / 255 for i in (0, 2, 4))


def mix(first, second, share):
    return "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in zip(rgb(first), rgb(second)))


class Layer:
    def __init__(self, name, parallax, color="000000", seed=0):
        self.name, self.parallax, self.color = name, parallax, color
        self.random = random.Random(f"{name} {seed}")
        self.between = self.random.uniform
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, WIDTH * PIXELS, HEIGHT * PIXELS)
        self.pen = cairo.Context(self.surface)
        self.pen.translate(0, HEIGHT * PIXELS)
        self.pen.scale(PIXELS, -PIXELS)

    def spread(self, count, jitter=0.3):
        """Places across the whole width that are uneven, but never crowd."""
        return [(i + 0.5 + self.between(-jitter, jitter)) * WIDTH / count for i in range(count)]

    def noise(self, waves, roughness=1.0, peaks=False):
        """A function of x, from about -1 to 1, that is the same at both sides."""
        terms = [(count, self.between(0, math.tau), count ** -roughness) for count in waves]
        total = sum(weight for _, _, weight in terms)
        wave = (lambda angle: 1 - 2 * math.acos(math.cos(angle)) / math.pi) if peaks else math.sin
        return lambda x: sum(w * wave(x / WIDTH * math.tau * n + phase) for n, phase, w in terms) / total

    @contextmanager
    def _operator(self, operator):
        self.pen.set_operator(operator)
        yield
        self.pen.set_operator(cairo.OPERATOR_OVER)

    def inside(self):
        """Paint sticks only where there already is some."""
        return self._operator(cairo.OPERATOR_ATOP)

    def cutting(self):
        return self._operator(cairo.OPERATOR_DEST_OUT)

    def _fill(self, points, source):
        xs = [x for x, _ in points]
        for shift in (-WIDTH, 0, WIDTH) if self.parallax else (0,):
            if max(xs) + shift <= 0 or min(xs) + shift >= WIDTH:
                continue
            self.pen.save()
            self.pen.translate(shift, 0)
            for point in points:
                self.pen.line_to(*point)
            self.pen.set_source(source)
            self.pen.fill()
            self.pen.restore()

    def polygon(self, points, color=None, alpha=1):
        self._fill(points, cairo.SolidPattern(*rgb(color or self.color), alpha))

    def box(self, left, bottom, right, top, color=None, alpha=1):
        self.polygon([(left, bottom), (right, bottom), (right, top), (left, top)], color, alpha)

    def ellipse(self, x, y, across, up, color=None, alpha=1):
        steps = 14 + int(40 * max(across, up))
        angles = (math.tau * i / steps for i in range(steps))
        self.polygon([(x + across * math.cos(a), y + up * math.sin(a)) for a in angles], color, alpha)

    def limb(self, spine, first, last, color=None):
        """A line whose width goes from `first` to `last`."""
        left, right = [], []
        for i, (x, y) in enumerate(spine):
            (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
            half = (first + (last - first) * i / (len(spine) - 1)) / 2 / math.hypot(bx - ax, by - ay)
            left.append((x - (by - ay) * half, y + (bx - ax) * half))
            right.append((x + (by - ay) * half, y - (bx - ax) * half))
        self.polygon(left + right[::-1], color)

    def land(self, height, base=0, color=None, alpha=1):
        """Fills from `base` to the curve `height`."""
        crest = [(i / 12, height(i / 12)) for i in range(WIDTH * 12 + 1)]
        self.polygon([(0, base), *crest, (WIDTH, base)], color, alpha)

    def ramp(self, stops, points=None):
        """A vertical gradient. Each stop is (y, colour, opacity)."""
        gradient = cairo.LinearGradient(0, 0, 0, HEIGHT)
        for y, color, alpha in stops:
            gradient.add_color_stop_rgba(y / HEIGHT, *rgb(color), alpha)
        self._fill(points or [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], gradient)

    def glow(self, x, y, radius, color, alpha):
        gradient = cairo.RadialGradient(x, y, 0, x, y, radius)
        for i in range(9):
            gradient.add_color_stop_rgba(i / 8, *rgb(color), alpha * (1 - i / 8) ** 2)
        self._fill([(x + a * radius, y + b * radius) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))], gradient)

    def shaft(self, x, top, bottom, width, lean, color, alpha):
        """Light that falls from (x, top), widens, and is gone by `bottom`."""
        foot = x - lean * (top - bottom)
        for share in (0.5, 0.36, 0.2):
            half = width * share
            self.ramp([(bottom, color, 0), (top - 1, color, alpha / 3), (top, color, 0)],
                      [(x - half, top), (x + half, top), (foot + half * 1.9, bottom), (foot - half * 1.9, bottom)])

    def mist(self, bottom, top, color, alpha=1):
        with self.inside():
            self.ramp([(bottom, color, alpha), ((bottom + top) / 2, color, alpha * 0.38), (top, color, 0)])

    def rim(self, color, alpha, across=3, up=3):
        """Lights the edges that face up and to the right, by so many pixels."""
        edge = cairo.ImageSurface(cairo.FORMAT_A8, WIDTH * PIXELS, HEIGHT * PIXELS)
        pen = cairo.Context(edge)
        pen.set_source_surface(self.surface)
        pen.paint()
        pen.set_operator(cairo.OPERATOR_DEST_OUT)
        pen.set_source_surface(self.surface, -across, up)
        pen.get_source().set_extend(cairo.EXTEND_REPEAT)
        pen.paint()
        pen = cairo.Context(self.surface)
        pen.set_operator(cairo.OPERATOR_ATOP)
        pen.set_source_rgba(*rgb(color), alpha)
        pen.mask_surface(edge)

    def image(self):
        self.surface.flush()
        size = (self.surface.get_width(), self.surface.get_height())
        return Image.frombuffer("RGBA", size, bytes(self.surface.get_data()), "raw", "BGRa", 0, 1)
