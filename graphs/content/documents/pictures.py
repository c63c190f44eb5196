"""Images in a form and size that models take. Meant for a child process."""

import io

from graphs.catalogue import Phrase
from graphs.content.documents.errors import Unreadable

LONGEST_SIDE = 2048
MAX_PIXELS = 80_000_000


def as_jpeg(content: bytes) -> bytes:
    """Upright, on white, and without the metadata, which may say where a photo was taken."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = None  # checked below, with a clearer message
    try:
        image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except UnidentifiedImageError:
        raise Unreadable(Phrase("document.not_an_image")) from None
    if image.width * image.height > MAX_PIXELS:
        raise Unreadable(Phrase("document.too_many_pixels", {"megapixels": MAX_PIXELS // 10**6}))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    page = Image.new("RGB", upright.size, "white")
    page.paste(upright, mask=upright)
    out = io.BytesIO()
    page.save(out, "JPEG", quality=88)
    return out.getvalue()
