"""Packs a figure's frames into one picture, and describes it as Aseprite would."""

import json
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable

import numpy
from PIL import Image

from .clips import Clip
from .pen import Pen
from .rig import Pose

COLOURS = 56
CYCLES = {"walk": 1.1, "run": 1.7}  # in body heights
GAP = 2
MIDDLE = 50j


@dataclass
class Figure:
    size: tuple[float, float]  # of its body, in tiles
    draw: Callable[[Pen, Pose], None]
    clips: dict[str, Clip]
    pixels_a_tile: int = 112
    speeds: tuple[float, ...] = ()  # of its walk and its run, in tiles a second

    def paced_clips(self):
        """Times the gaits to the ground that they cover, short of a blur or a slide show."""
        clips = dict(self.clips)
        for (tag, heights), speed in zip(CYCLES.items(), self.speeds):
            milliseconds = 1000 * heights * self.size[1] / speed / len(clips[tag].poses)
            clips[tag] = replace(clips[tag], milliseconds=round(min(max(milliseconds, 45), 130)))
        return clips

    def body(self):
        return tuple(round(side * self.pixels_a_tile) for side in self.size)

    def picture(self, pose, buried):
        pen = Pen(self.pixels_a_tile, self.body()[1] / 100)
        with pen.at(MIDDLE + pose.carry, -pose.roll, 1 - pose.shrink), pen.at(-MIDDLE):
            self.draw(pen, pose)
        return pen.picture(buried)


def pack(pictures):
    """Shelves, tallest first. Returns the atlas, and the corner of each picture in it."""
    width = max(int((1.1 * sum(pixels.size for pixels in pictures.values())) ** 0.5), 512)
    corners, x, y, bottom = {}, 0, 0, 0
    for key in sorted(pictures, key=lambda key: -len(pictures[key])):
        high, wide = pictures[key].shape
        if x + wide > width:
            x, y = 0, bottom + GAP
        corners[key] = x, y
        x, bottom = x + wide + GAP, max(bottom, y + high)
    atlas = numpy.zeros((bottom, width), "<u4")
    for key, (x, y) in corners.items():
        high, wide = pictures[key].shape
        atlas[y:y + high, x:x + wide] = pictures[key]
    return atlas, corners


def quantised(atlas):
    """Takes the worst-served colour into the palette, again and again: flat tones stay exact and nothing dithers."""
    drawn = atlas != 0
    values, counts = numpy.unique(atlas[drawn], return_counts=True)
    colours = values.view(numpy.uint8).reshape(-1, 4).astype(numpy.int32)
    palette, nearest = [(0, 0, 0, 0)], numpy.zeros(len(values), numpy.uint8)
    error, weight = (colours ** 2).sum(1), numpy.sqrt(counts)
    for index in range(1, COLOURS):
        blue, green, red, alpha = chosen = colours[numpy.argmax(error * weight)]
        palette.append((*(255 * channel // max(alpha, 1) for channel in (red, green, blue)), alpha))
        distance = ((colours - chosen) ** 2).sum(1)
        nearest[distance < error] = index
        error = numpy.minimum(error, distance)
    indices = numpy.zeros(atlas.shape, numpy.uint8)
    indices[drawn] = nearest[numpy.searchsorted(values, atlas[drawn])]
    image = Image.fromarray(indices, "P")
    image.putpalette(bytes(channel for colour in palette for channel in colour), "RGBA")
    return image


def box(*values):
    return dict(zip("xywh", values))


def timeline(clips):
    """Frames as (picture's key, duration), with their tags and events. Tags of the same clip share its frames."""
    frames, tags, cels, starts = [], [], [], {}
    for name, clip in clips.items():
        if id(clip) not in starts:
            starts[id(clip)] = len(frames)
            cels += [{"frame": len(frames) + i, "data": event} for i, event in clip.events.items()]
            frames += [((pose, clip.buried), clip.milliseconds) for pose in clip.poses]
        start = starts[id(clip)]
        tags.append({"name": name, "from": start, "to": start + len(clip.poses) - 1, "direction": "forward"})
    return frames, tags, cels


def colour_of(name):
    """The `look.color` that an enemy's sheet is drawn for, so that the game can shift it to another."""
    file = Path(__file__).resolve().parents[3] / "data" / "enemies" / f"{name}.toml"
    return {"data": tomllib.loads(file.read_text(encoding="utf-8"))["look"]["color"]} if file.exists() else {}


def write(figure, name, folder):
    frames, tags, cels = timeline(figure.paced_clips())
    drawn = {key: figure.picture(*key) for key in dict(frames)}
    atlas, corners = pack({key: pixels for key, (pixels, _) in drawn.items()})
    wide, high = figure.body()
    extents = [(x, y, x + pixels.shape[1], y + len(pixels)) for pixels, (x, y) in drawn.values()]
    lefts, tops, rights, bottoms = zip(*extents, (-wide // 2, -high, wide // 2, 0))
    left, top = min(lefts), min(tops)

    def entry(index, key, duration):
        pixels, (x, y) = drawn[key]
        size = pixels.shape[::-1]
        return {"filename": f"{name} {index}", "frame": box(*corners[key], *size), "rotated": False, "trimmed": True,
                "spriteSourceSize": box(x - left, y - top, *size),
                "sourceSize": {"w": max(rights) - left, "h": max(bottoms) - top}, "duration": duration}

    meta = {
        "app": "tools/make-sprites", "version": "1", "image": f"{name}.png", "format": "I8",
        "size": {"w": atlas.shape[1], "h": len(atlas)}, "scale": "1", "frameTags": tags,
        "layers": [{"name": "figure", "opacity": 255, "blendMode": "normal", "cels": cels}],
        "slices": [{"name": "body", **colour_of(name),
                    "keys": [{"frame": 0, "bounds": box(-wide // 2 - left, -high - top, wide, high)}]}],
    }
    document = {"frames": [entry(index, *frame) for index, frame in enumerate(frames)], "meta": meta}
    text = json.dumps(document, separators=(",", ":")).replace('{"filename"', '\n{"filename"')
    (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    quantised(atlas).save(folder / f"{name}.png")
