"""Closed outlines: lists of points that a smooth curve passes through."""

import cmath
import math


class Corner(complex):
    """A point at which the curve turns sharply."""


def polar(length, degrees):
    return cmath.rect(length, math.radians(degrees))


def heading(vector):
    return math.degrees(cmath.phase(vector))


def outline(points):
    """Reads "x,y x,y! ...", where ! marks a corner. A list of points passes through."""
    if not isinstance(points, str):
        return points
    return [(Corner if word.endswith("!") else complex)(*map(float, word.rstrip("!").split(",")))
            for word in points.split()]


def polygon(points):
    return [Corner(point) for point in outline(points)]


def oval(centre, across, up=None):
    turns = (polar(1, degrees) for degrees in range(0, 360, 30))
    return [centre + complex(turn.real * across, turn.imag * (up or across)) for turn in turns]


def star(centre, inner, outer, points, turned=0):
    return [Corner(centre + polar(inner if i % 2 else outer, turned + 180 * i / points)) for i in range(2 * points)]


def taper(spine, radii):
    """Flesh on a line of points. A radius of 0 makes a sharp tip."""
    spine = outline(spine)
    last = len(spine) - 1
    along = [polar(radius, heading(spine[min(i + 1, last)] - spine[max(i - 1, 0)])) for i, radius in enumerate(radii)]
    left, right = ([(complex if step else Corner)(point + step * side) for point, step in zip(spine, along)]
                   for side in (1j, -1j))
    return [spine[0] - along[0], *left, spine[-1] + along[-1], *reversed(right)]


def curves(points):
    """The Bezier segments of a Catmull-Rom spline round the points."""
    def tangent(i):
        i %= len(points)
        if isinstance(points[i], Corner):
            return 0
        before, after = points[i] - points[i - 1], points[(i + 1) % len(points)] - points[i]
        return polar(1, heading(before + after))

    for i, start in enumerate(points):
        end = points[(i + 1) % len(points)]
        handle = abs(end - start) * 0.35
        yield start + tangent(i) * handle, end - tangent(i + 1) * handle, end
