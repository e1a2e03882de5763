"""Movement that characters share. Each clip is worked out from its owner's resting pose."""

import math
from dataclasses import dataclass, field

from .outlines import polar
from .rig import Pose


@dataclass
class Clip:
    poses: list[Pose]
    milliseconds: int = 70
    events: dict[int, str] = field(default_factory=dict)
    buried: bool = False


def loop(frames, pose_at):
    return [pose_at(i / frames, polar(1, 360 * i / frames)).but(phase=i / frames) for i in range(frames)]


def follow_through(poses):
    """Cloth and tails ripple on, and lag behind the torso."""
    moves = (pose.shift - before.shift for before, pose in zip(poses[:1] + poses, poses))
    return [pose.plus(phase=0.17 * i, wind=0.02 * move.real, lift=-0.025 * move.imag)
            for i, (pose, move) in enumerate(zip(poses, moves))]


def tween(start, end, *amounts):
    """The amounts are the easing: one below 0 anticipates, and one above 1 overshoots."""
    return follow_through([start.towards(end, amount) for amount in amounts])


def footfall(time, stride, height, planted):
    """A foot slides back along the ground for the `planted` part of its cycle, then arcs forward."""
    time %= 1
    if time < planted:
        return complex(stride * (1 - 2 * time / planted))
    swing = math.pi * (time - planted) / (1 - planted)
    return complex(-stride * math.cos(swing), height * math.sin(swing))


def feet(front, back):
    return {"near": front, "far": back, "hind_near": back, "hind_far": front}


def idle(rest):
    return Clip(loop(8, lambda _, turn: rest.plus(
        stretch=0.025 * turn.imag, shift=1.1j * turn.imag, nod=2.5 * turn.real, aim=2 * turn.real,
        hand=-1.2j * turn.real, off_hand=-1.2j * turn.real)), 130)


def gait(rest, stride, height, planted, bounce, lean, wind, step, lags=(0, 0.5, 0.5, 0)):
    def pose_at(time, turn):
        beat = turn * turn * polar(1, -125)
        paces = {name: footfall(time + lag, stride, height, planted) for name, lag in zip(feet(0, 0), lags)}
        return rest.plus(shift=-1j * bounce * beat.real * (1 if planted < 0.5 else -1), lean=lean + 2 * turn.imag,
                         stretch=-0.012 * bounce * beat.real, nod=bounce * beat.imag - 0.6 * lean, wind=wind,
                         hand=-0.2 * stride * turn.real, off_hand=0.35 * stride * turn.real, aim=4 * turn.imag, **paces)

    return Clip(loop(8, pose_at), 75, {0: step, 4: step} if step else {})


def climb(rest, step):
    return Clip(loop(6, lambda _, turn: rest.plus(
        shift=2j * turn.imag, lean=-5, nod=-20, **feet(8 + 9j + 9j * turn.real, 14 + 9j - 9j * turn.real),
    ).but(hand=18 + 12j - 12j * turn.real, off_hand=14 + 12j + 12j * turn.real)), 90, {0: step} if step else {})


def standard(rest, step="step", stride=20, agility=1.0, fallen=None):
    """Every tag but the attacks. `agility` scales how far the figure leans and bounces; `fallen` is its corpse."""
    def posed(**changes):
        return rest.towards(rest.plus(**changes), agility)

    rising = posed(stretch=0.16, lean=-4, nod=-12, lift=-0.7, off_hand=12j, **feet(8 + 13j, -8 + 0j))
    tucked = posed(lean=6, lift=-0.1, wind=0.4, **feet(10 + 16j, -6 + 12j))
    falling = posed(stretch=0.07, nod=12, lift=1.2, wind=0.6, hand=12j, off_hand=18j, **feet(7 + 3j, -7 + 10j))
    squat = posed(shift=-12j, stretch=-0.2, lean=9, nod=10, lift=0.5, **feet(5, -5))
    startled = posed(shift=-3 + 8j, stretch=0.14, lean=-10, nod=-8, hand=10j, off_hand=14j, lift=0.7)
    struck = posed(shift=-10, lean=-22, nod=-18, stretch=-0.08, hand=12j, off_hand=16j, aim=20, wind=-0.5, near=5 + 8j)
    struck = struck.but(squint=0.9, jaw=0.8)
    dazed = posed(shift=-9j, lean=14, nod=24, hand=-6j, off_hand=-6j, aim=-14).but(squint=0.65, jaw=0.4)
    fallen = fallen or rest.but(roll=-86, carry=-14 - 26j, nod=10, lift=1.5, aim=-70, **feet(6 + 6j, 2j))
    fallen = fallen.but(squint=1, glow=0)
    return {
        "idle": idle(rest),
        "walk": gait(rest, 0.8 * stride, 0.4 * stride, 0.5, 1.6 * agility, 4 * agility, 0.3, step),
        "run": gait(rest, 1.2 * stride, 0.9 * stride, 0.34, 3.5 * agility, 16 * agility, 0.9, step),
        "jump": Clip(tween(rising, tucked, 0, 0.3, 0.7), 90),
        "fall": Clip(loop(4, lambda _, turn: falling.plus(near=2j * turn.real, far=-2j * turn.real))),
        "land": Clip(tween(rest, squat, 1, 0.65, -0.15), 50),
        "climb": climb(rest, step),
        "alert": Clip(follow_through([rest.towards(squat, 0.5), startled.but(glow=1, jaw=0.7),
                                      rest.towards(startled, 0.7).but(glow=1, jaw=1), rest.but(glow=0.5)])),
        "hurt": Clip(tween(rest, struck, 1.1, 0.9, 0.45)),
        "stagger": Clip(loop(6, lambda _, turn: dazed.plus(
            shift=3 * turn.real, lean=4 * turn.real, nod=7 * turn.imag)), 120, buried=True),
        "death": Clip([*tween(struck, fallen, 0, 0.25, 0.7, 1), fallen.plus(carry=4j), fallen], 65,
                      {3: "thud"}, buried=True),
        "emerge": Clip(follow_through([rising.plus(carry=-75j), rising.plus(carry=-45j), rising.plus(carry=-12j),
                                       tucked.plus(carry=7j), rest.towards(squat, 0.7)]), 90, buried=True),
    }


def ability(name, rest, coiled, struck, spent=None, tell="glint", blow=None):
    """An ability's three clips. The wind-up is reached early and held, and the blow lands on its first frame."""
    coiled, struck = rest.but(**{"glow": 1, **coiled}), rest.but(**{"glow": 0.6, "wind": 0.8, **struck})
    spent = struck.but(**{"glow": 0, "smear": 0, "wind": 0.1, **(spent or {})})
    return {
        f"{name}_windup": Clip(tween(rest, coiled, 0.45, 0.85, 1, 1.08), events={2: tell} if tell else {}),
        f"{name}_attack": Clip(tween(struck, spent, 0, 0.15, 0.4), 40, {0: blow} if blow else {}),
        f"{name}_recovery": Clip(tween(spent, rest, 0, 0.08, 0.5, 0.9)),
    }


def with_usual_attack(clips, name):
    """An ability that has no clips of its own borrows those of `name`."""
    return clips | {part: clips[f"{name}_{part}"] for part in ("windup", "attack", "recovery")}


def without(clips, *tags):
    return {tag: clip for tag, clip in clips.items() if tag not in tags}
