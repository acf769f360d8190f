"""Conversions between the colour spaces of CSS Color 4, whose matrices these are."""

import colorsys
import math
from functools import lru_cache

Triple = tuple[float, float, float]
Matrix = tuple[Triple, Triple, Triple]

_LINEAR_TO_LMS = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_LMS_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_OKLAB_TO_LMS = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_LMS_TO_LINEAR = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
_XYZ_TO_LINEAR = (
    (3.2409699419, -1.5373831776, -0.4986107603),
    (-0.9692436363, 1.8759675015, 0.0415550574),
    (0.0556300797, -0.2039769589, 1.0569715142),
)
_D50_TO_D65 = (
    (0.9554734215, -0.0230984549, 0.0632592432),
    (-0.0283697093, 1.0099953981, 0.0210414412),
    (0.0123140149, -0.0205076493, 1.3303659262),
)
_P3_TO_XYZ = (
    (0.4865709486, 0.2656676932, 0.1982172852),
    (0.2289745641, 0.6917385218, 0.0792869141),
    (0.0, 0.0451133819, 1.0439443689),
)
_A98_TO_XYZ = (
    (0.5766690429, 0.1855582379, 0.1882286462),
    (0.2973449753, 0.6273635663, 0.0752914585),
    (0.0270313614, 0.0706888525, 0.9913375368),
)
_PROPHOTO_TO_XYZ_D50 = (
    (0.7977666449, 0.1351812974, 0.0313477341),
    (0.2880748288, 0.7118352342, 0.0000899369),
    (0.0, 0.0, 0.8251046025),
)
_REC2020_TO_XYZ = (
    (0.6369580483, 0.1446169036, 0.1688809752),
    (0.2627002120, 0.6779980715, 0.0593017165),
    (0.0, 0.0280726930, 1.0609850577),
)
_D50_WHITE = (0.9642956764, 1.0, 0.8251046025)


def _times(matrix: Matrix, vector: Triple) -> Triple:
    x, y, z = vector
    first, second, third = (a * x + b * y + c * z for a, b, c in matrix)
    return first, second, third


def _power(channels: Triple, exponent: float) -> Triple:
    x, y, z = (math.copysign(abs(value) ** exponent, value) for value in channels)
    return x, y, z


def to_linear(srgb: Triple) -> Triple:
    r, g, b = (
        v / 12.92 if abs(v) <= 0.04045 else math.copysign(((abs(v) + 0.055) / 1.055) ** 2.4, v)
        for v in srgb
    )
    return r, g, b


def from_linear(linear: Triple) -> Triple:
    r, g, b = (v * 12.92 if v <= 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055 for v in linear)
    return r, g, b


@lru_cache(maxsize=1024)
def to_oklab(srgb: Triple) -> Triple:
    return _times(_LMS_TO_OKLAB, _power(_times(_LINEAR_TO_LMS, to_linear(srgb)), 1 / 3))


def from_oklab(oklab: Triple) -> Triple:
    return from_linear(_times(_LMS_TO_LINEAR, _power(_times(_OKLAB_TO_LMS, oklab), 3)))


def to_polar(lab: Triple) -> Triple:
    lightness, a, b = lab
    return lightness, math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360


def from_polar(lch: Triple) -> Triple:
    lightness, chroma, hue = lch
    return lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))


def from_hsl(hsl: Triple) -> Triple:
    hue, saturation, lightness = hsl
    return colorsys.hls_to_rgb(hue % 360 / 360, clamp(lightness / 100), clamp(saturation / 100))


def from_hwb(hwb: Triple) -> Triple:
    white, black = hwb[1] / 100, hwb[2] / 100
    if white + black >= 1:
        return (white / (white + black),) * 3
    r, g, b = (value * (1 - white - black) + white for value in from_hsl((hwb[0], 100, 50)))
    return r, g, b


def from_xyz(xyz: Triple) -> Triple:
    return from_linear(_times(_XYZ_TO_LINEAR, xyz))


def from_xyz_d50(xyz: Triple) -> Triple:
    return from_xyz(_times(_D50_TO_D65, xyz))


def from_lab(lab: Triple) -> Triple:
    middle = (lab[0] + 16) / 116
    roots = (middle + lab[1] / 500, middle, middle - lab[2] / 200)
    x, y, z = (
        white * (root**3 if root > 6 / 29 else (116 * root - 16) * 27 / 24389)
        for root, white in zip(roots, _D50_WHITE, strict=True)
    )
    return from_xyz_d50((x, y, z))


def from_display_p3(rgb: Triple) -> Triple:
    return from_xyz(_times(_P3_TO_XYZ, to_linear(rgb)))


def from_a98(rgb: Triple) -> Triple:
    return from_xyz(_times(_A98_TO_XYZ, _power(rgb, 563 / 256)))


def from_prophoto(rgb: Triple) -> Triple:
    return from_xyz_d50(_times(_PROPHOTO_TO_XYZ_D50, _power(rgb, 1.8)))


def from_rec2020(rgb: Triple) -> Triple:
    return from_xyz(_times(_REC2020_TO_XYZ, _power(rgb, 2.4)))


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))
