"""The licences of all that the browser receives."""

from importlib.metadata import distribution

from dedale import page
from dedale.hosts.site.packs import LIBRARIES, VENDOR

NAME = "licences.txt"


def licences() -> str:
    fonts = (page.FOLDER / "fonts" / "OFL.txt").read_text(encoding="utf-8")
    return "\n".join(
        [
            licence_of("dedale"),
            (VENDOR / NAME).read_text(encoding="utf-8"),
            *map(licence_of, LIBRARIES),
            f"== Inter and JetBrains Mono (OFL-1.1)\n\n{fonts}",
        ]
    )


def licence_of(name: str) -> str:
    package = distribution(name)
    described = (path for path in package.files or [] if path.parts[0].endswith(".dist-info"))
    files = [path for path in described if path.name.upper().startswith("LICEN")]
    texts = [path.read_text(encoding="utf-8") for path in files]
    return "\n".join([f"== {name} {package.version}\n", *texts])
