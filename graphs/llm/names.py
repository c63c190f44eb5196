"""Which provider a model's name points to, and what that provider needs of the host."""

from dataclasses import dataclass
from importlib.util import find_spec


@dataclass(frozen=True)
class Vendor:
    """A provider's prefix, the variables that hold its key and address, and its package."""

    prefix: str
    key: str
    address: str
    home: str  # the address where none is set
    package: str
    extra: str = ""

    @property
    def is_installed(self) -> bool:
        return find_spec(self.package) is not None


OPENAI = Vendor(
    "openai", "OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1", "langchain_openai"
)
ANTHROPIC = Vendor(
    "anthropic",
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_BASE_URL",
    "https://api.anthropic.com",
    "langchain_anthropic",
    "anthropic",
)
GOOGLE = Vendor(
    "google_genai",
    "GOOGLE_API_KEY",
    "GOOGLE_GEMINI_BASE_URL",
    "https://generativelanguage.googleapis.com",
    "langchain_google_genai",
    "google",
)
VENDORS = (OPENAI, ANTHROPIC, GOOGLE)


def split_name(name: str) -> tuple[Vendor, str]:
    """The provider, and its own name for the model. Any other colon is part of a name, as in `mistral:7b`."""
    for vendor in (ANTHROPIC, GOOGLE):
        if name.startswith(f"{vendor.prefix}:"):
            return vendor, name.partition(":")[2].strip()
    return OPENAI, name
