"""Images in the one form that models are shown."""

import io
from typing import TYPE_CHECKING

from graphs.catalogue import Phrase
from graphs.content.documents import Unreadable

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2048
MAX_PIXELS = 80_000_000


def as_jpeg(content: bytes) -> bytes:
    """Upright, and without the metadata, which may say where a photo was taken."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = None  # checked below, with a clearer message
    try:
        image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except UnidentifiedImageError:
        raise Unreadable(Phrase("document.not_an_image")) from None
    if image.width * image.height > MAX_PIXELS:
        raise Unreadable(Phrase("document.too_many_pixels", {"megapixels": MAX_PIXELS // 10**6}))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return jpeg_of(ImageOps.exif_transpose(image))


def jpeg_of(image: "Image") -> bytes:
    """On white."""
    from PIL.Image import new

    with_alpha, page = image.convert("RGBA"), new("RGB", image.size, "white")
    page.paste(with_alpha, mask=with_alpha)
    page.save(out := io.BytesIO(), "JPEG", quality=88)
    return out.getvalue()
