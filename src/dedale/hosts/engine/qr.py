"""A link as a QR code, for a class to scan from the projector."""

MAX_VERSION = 25  # 117 modules a side: a denser one cannot be read across a room


def qr_code(link: bytes) -> bytes:
    """It gives a picture's data: address, or nothing if the link is too long."""
    import segno

    try:
        code = segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        return b""
    if int(code.version) > MAX_VERSION:
        return b""
    return code.svg_data_uri(light="white", omitsize=True).encode()
