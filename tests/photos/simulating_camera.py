"""A sheet on a table as a phone sees it, or under a scanner's lid. Lengths are in millimetres."""

import io
from dataclasses import dataclass

import cv2
import numpy as np
import pillow_heif
from PIL import Image

from tests.photos.simulating_packs import PER_MM

FULL_SIZE = 4032  # pixels along a 12-megapixel photograph
FOCAL_LENGTH = 0.75  # of its long side: a phone's main lens
GRID = 320  # points along it at which shape and light are worked out
ORIENTATION = 0x0112  # the tag by which a phone says which way up it was held


@dataclass(frozen=True)
class Care:
    """Each is a range, from which a photograph takes one figure."""

    tilt: tuple  # degrees from straight above
    askew: tuple  # degrees, besides the quarter turns
    fill: tuple  # how nearly the sheet reaches the frame
    curl: tuple  # how far its edges lift
    light: tuple  # the paper's brightness, where 1 is white
    uneven: tuple  # how much of that is lost from one side to the other
    shadow: tuple  # how much of it a cast shadow takes
    blur: tuple  # the spread of a point, on the paper
    shake: tuple  # the length of its streak
    noise: tuple  # in grey levels
    jpeg: tuple


ORDINARY = Care(
    tilt=(0, 15),
    askew=(-8, 8),
    fill=(0.82, 0.97),
    curl=(1, 6),
    light=(0.72, 0.95),
    uneven=(0.05, 0.25),
    shadow=(0, 0.3),
    blur=(0.06, 0.14),
    shake=(0, 0.2),
    noise=(1.5, 4),
    jpeg=(75, 92),
)
POOR = Care(
    tilt=(12, 28),
    askew=(-16, 16),
    fill=(0.8, 0.96),
    curl=(5, 13),
    light=(0.45, 0.7),
    uneven=(0.2, 0.4),
    shadow=(0.3, 0.55),
    blur=(0.12, 0.2),
    shake=(0.1, 0.5),
    noise=(3, 6),
    jpeg=(55, 75),
)


def on_paper(page, dice, fitted):
    """As a printer puts it on the paper: never quite black or central, and smaller if `fitted`."""
    height, width = page.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), dice.normal(0, 0.15), 1)
    if fitted:
        move = cv2.getRotationMatrix2D((width / 2, height / 2), 0, dice.uniform(0.9, 0.97))
    move[:, 2] += dice.uniform(-1, 1, 2) * PER_MM
    black = dice.uniform(20, 50)
    page = cv2.warpAffine(page, move, (width, height), borderValue=(255, 255, 255))
    return cv2.convertScaleAbs(page, alpha=1 - black / 255, beta=black)


def photographed(sheet, dice, care, long_side):
    """In colour, with the sheet any way up."""
    size = (long_side * 3 // 4, long_side)
    half = np.array(sheet.shape[1::-1]) / PER_MM / 2
    lift = _curled(dice, half, dice.uniform(*care.curl))
    x, y, per_mm = _seen(dice, care, half, lift)
    per_mm *= long_side
    if (shrink := 1.5 * per_mm / PER_MM) < 0.9:
        sheet = cv2.resize(cv2.GaussianBlur(sheet, (0, 0), 0.3 / shrink), None, fx=shrink, fy=shrink)
    places = [
        (each / reach + 1) / 2 * count - 0.5
        for each, reach, count in zip((x, y), half, sheet.shape[1::-1], strict=True)
    ]
    picture = cv2.resize(_table(dice, x, y, half, sheet), size)
    places = cv2.resize(cv2.merge([each.astype(np.float32) for each in places]), size)
    cv2.remap(sheet, places, None, cv2.INTER_LINEAR, picture, cv2.BORDER_TRANSPARENT)
    picture = cv2.multiply(picture, cv2.resize(_light(dice, care, x, y, lift), size), scale=1 / 255)
    picture = _blurred(picture, dice, dice.uniform(*care.blur) * per_mm, dice.uniform(*care.shake) * per_mm)
    picture = _noisy(picture, dice, dice.uniform(*care.noise))
    turn = dice.choice([-1, cv2.ROTATE_90_CLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_COUNTERCLOCKWISE])
    return picture if turn < 0 else cv2.rotate(picture, turn)


def scanned(sheet, dice):
    """At 200 dots to the inch, a little crooked, and perhaps upside down."""
    height, width = sheet.shape[:2]
    scale = 200 / 25.4 / PER_MM
    move = cv2.getRotationMatrix2D((width / 2, height / 2), dice.normal(0, 0.6) + dice.choice([0, 180]), 1) * scale
    size = round(width * scale), round(height * scale)
    picture = cv2.warpAffine(cv2.GaussianBlur(sheet, (0, 0), 0.8), move, size, borderValue=(235, 235, 235))
    return _noisy(cv2.convertScaleAbs(picture, alpha=0.97), dice, 2)


def as_file(picture, ending, quality=85, sideways=False):
    """`sideways` stores it as a phone does: turned, with a tag that says so."""
    if ending == "png":
        return cv2.imencode(".png", picture)[1].tobytes()
    image, file = Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)), io.BytesIO()
    if ending == "heic":
        pillow_heif.from_pillow(image).save(file, quality=50, enc_params={"preset": "ultrafast"})
    elif ending == "pdf":
        image.save(file, "PDF", resolution=200, quality=quality)
    else:
        tags = Image.Exif()
        if sideways:
            image, tags[ORIENTATION] = image.transpose(Image.Transpose.ROTATE_90), 6
        image.save(file, "JPEG", quality=quality, exif=tags)
    return file.getvalue()


def _curled(dice, half, most):
    """The paper's height above the table at any place: lifted edges, a lifted corner, a ripple and maybe a fold."""
    edges, corner, phase = dice.uniform(0, 1, 4) ** 2, dice.choice([-1, 1], 2), dice.uniform(0, 6, 2)
    dog_ear, fold, waves = dice.uniform(0, 1), dice.uniform(0.3, 0.7) * (dice.random() < 0.3), dice.uniform(2, 5, 2)

    def shape(x, y):
        u, v = np.clip(x / half[0], -1.05, 1.05), np.clip(y / half[1], -1.05, 1.05)
        lifted = sum(share * np.maximum(0, way) ** 3 for share, way in zip(edges, (u, -u, v, -v), strict=True))
        ripple = 0.1 * (1 + np.sin(waves[0] * u + phase[0]) * np.sin(waves[1] * v + phase[1]))
        ear = dog_ear * np.maximum(0, corner[0] * u + corner[1] * v - 1) ** 2
        return lifted + ripple + ear + fold * np.maximum(0, 1 - 2 * np.abs(v)) ** 2

    highest = shape(*np.meshgrid(*(np.linspace(-each, each, 21) for each in half))).max()
    return lambda x, y: shape(x, y) * most / highest


def _seen(dice, care, half, lift):
    """The place on the table that each point of the grid sees, and the grid's lengths to a millimetre there."""
    lean = dice.uniform(0, 2 * np.pi)
    tilt = cv2.Rodrigues(np.radians(dice.uniform(*care.tilt)) * np.array([np.cos(lean), np.sin(lean), 0]))[0]
    turn = tilt @ cv2.Rodrigues(np.array([0, 0, np.radians(dice.uniform(*care.askew))]))[0]
    x, y = (each.ravel() for each in np.meshgrid(*(np.linspace(-each, each, 5) for each in half)))
    outline = np.column_stack([x, y, -lift(x, y)]) @ turn.T
    frame, fill, away = np.array([0.375, 0.5]), dice.uniform(*care.fill), np.array([0, 0, 400.0])
    for _ in range(20):  # steps back or forward, and aims, until the sheet fits
        shown = (outline + away)[:, :2] / (outline + away)[:, 2:] * FOCAL_LENGTH
        away[:2] -= (shown.max(0) + shown.min(0)) / 2 * away[2] / FOCAL_LENGTH
        away[2] *= np.sqrt((np.ptp(shown, axis=0) / 2 / frame).max() / fill)
    away[:2] += dice.uniform(-0.6, 0.6, 2) * (1 - fill) * frame * away[2] / FOCAL_LENGTH
    across, down = np.meshgrid(*((np.arange(n) + 0.5 - n / 2) / GRID for n in (GRID * 3 // 4, GRID)))
    barrel = (1 + dice.uniform(-0.015, 0.03) * (across**2 + down**2)) / FOCAL_LENGTH
    rays, eye = np.dstack([across * barrel, down * barrel, np.ones_like(across)]) @ turn, -away @ turn
    height = 0
    for _ in range(4):
        reach = (-height - eye[2]) / rays[..., 2]
        x, y = eye[0] + reach * rays[..., 0], eye[1] + reach * rays[..., 1]
        height = lift(x, y)
    return x, y, FOCAL_LENGTH / away[2]


def _table(dice, x, y, half, sheet):
    """Wood, a white top or a starry cloth, with dice, pens and maybe another sheet's edge. Two pixels to 1 mm."""
    side, kind = 1200, dice.choice(["wood", "white", "stars", "felt"], p=[0.4, 0.2, 0.25, 0.15])
    colour = {"wood": (70, 115, 165), "white": (232, 236, 238), "stars": (32, 24, 22), "felt": (60, 105, 55)}[kind]
    grain = dice.normal(1, 0.015 if kind == "white" else 0.11, (200, 8 if kind == "wood" else 200))
    top = cv2.resize(
        (grain[..., None] * colour).clip(0, 255).astype(np.uint8), (side, side), interpolation=cv2.INTER_CUBIC
    )
    for star in dice.integers(0, side, (900 * (kind == "stars"), 2)).tolist():
        cv2.circle(top, star, int(dice.integers(1, 3)), (220, 220, 220), -1)
    if dice.random() < 0.3:
        other = cv2.resize(sheet, np.round(half * 4).astype(int), interpolation=cv2.INTER_AREA)
        move = cv2.getRotationMatrix2D(half * 2, dice.normal(0, 6), 1)
        move[:, 2] += (
            side / 2 - half * 2 + (dice.choice([-1, 1]) * half[0] * dice.uniform(4.1, 4.4), dice.normal(0, 80))
        )
        cv2.warpAffine(other, move, (side, side), top, borderMode=cv2.BORDER_TRANSPARENT)
    for _ in range(dice.integers(0, 9)):
        way = dice.normal(0, 1, 2)
        at = side / 2 + 2 * way / np.abs(way).max() * (half + dice.uniform(12, 35))
        is_die, angle = dice.random() < 0.7, dice.uniform(0, 180)
        paint = [(240, 240, 240), (40, 40, 190), (25, 25, 25), (170, 80, 30)][dice.integers(4)]
        cv2.fillConvexPoly(
            top, cv2.boxPoints((at, (32, 32) if is_die else (280, 16), angle)).astype(np.int32), paint, cv2.LINE_AA
        )
        for pip in cv2.boxPoints((at, (16, 16), angle))[: dice.integers(1, 5) * is_die].astype(int).tolist():
            cv2.circle(top, pip, 3, (15, 15, 15) if paint[0] > 200 else (240, 240, 240), -1, cv2.LINE_AA)
    x, y = (cv2.resize(each.astype(np.float32), None, fx=3, fy=3) * 2 + side / 2 for each in (x, y))
    under = np.full((side, side), 255, np.uint8)
    cv2.rectangle(under, (side / 2 - half * 2).astype(int) + 2, (side / 2 + half * 2).astype(int) + 3, 150, -1)
    top = cv2.multiply(top, cv2.cvtColor(cv2.blur(under, (7, 7)), cv2.COLOR_GRAY2BGR), scale=1 / 255)
    return cv2.remap(top, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _light(dice, care, x, y, lift):
    """A lamp to one side, the curl's own shading, and the shadow of the phone and its arm."""
    way = dice.uniform(0, 2 * np.pi)
    along = x * np.cos(way) + y * np.sin(way)
    light = 1 - dice.uniform(*care.uneven) * np.clip(along / 300 + 0.5, 0, 1.3)
    light *= 1 + 0.6 * (lift(x + np.cos(way), y + np.sin(way)) - lift(x, y))
    light *= 1 - 0.1 * (x**2 + y**2).clip(0, 250**2) / 180**2
    shadow, at = np.zeros(x.shape, np.float32), dice.uniform(0.15, 0.85, 2) * x.shape[::-1]
    cv2.fillConvexPoly(shadow, cv2.boxPoints((at, (70, 135), dice.uniform(0, 180))).astype(np.int32), 1)
    cv2.line(shadow, at.astype(int), (at + 500 * np.array([np.cos(way), np.sin(way)])).astype(int), 1, 60)
    light *= 1 - dice.uniform(*care.shadow) * cv2.GaussianBlur(shadow, (0, 0), dice.uniform(1.5, 9))
    warmth = dice.uniform(-0.04, 0.2)
    tint = np.array([1 - warmth, 1 - warmth / 3, 1])
    return (light[..., None] * tint * 255 * dice.uniform(*care.light)).clip(0, 255).astype(np.uint8)


def _blurred(picture, dice, spread, streak):
    reach = int(2.5 * spread + streak / 2 + 1)
    x, y = np.meshgrid(*[np.arange(-reach, reach + 1)] * 2)
    way = dice.uniform(0, np.pi)
    steps = np.linspace(-streak / 2, streak / 2, 7)
    point = sum(np.exp(-((x - s * np.cos(way)) ** 2 + (y - s * np.sin(way)) ** 2) / (2 * spread**2)) for s in steps)
    return cv2.filter2D(picture, -1, (point / point.sum()).astype(np.float32))


def _noisy(picture, dice, level):
    patch = dice.normal(0, level, (500, 500, 1)) + dice.normal(0, level / 2, (500, 500, 3))
    height, width = picture.shape[:2]
    noise = np.tile(patch.round().astype(np.int8), (height // 500 + 1, width // 500 + 1, 1))[:height, :width]
    return cv2.add(picture, noise, dtype=cv2.CV_8U)
