"""Office's equations on one line, in LaTeX's notation, which models know best."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_FORMS = {
    "f": r"\frac{{{num}}}{{{den}}}",
    "sSup": "{e}^{{{sup}}}",
    "sSub": "{e}_{{{sub}}}",
    "sSubSup": "{e}_{{{sub}}}^{{{sup}}}",
    "sPre": "{{}}_{{{sub}}}^{{{sup}}}{e}",
    "rad": r"\sqrt[{deg}]{{{e}}}",
    "nary": "{chr}_{{{sub}}}^{{{sup}}} {e}",
    "func": "{fName} {e}",
    "limLow": "{e}_{{{lim}}}",
    "limUpp": "{e}^{{{lim}}}",
    "bar": r"\overline{{{e}}}",
    "acc": "{e}{chr}",
}
_SIGNS = {"nary": "∫", "acc": "\u0302"}  # where the equation names no other
_BETWEEN = {"m": r" \\ ", "mr": " & ", "eqArr": r" \\ "}


def equation(element: "Element") -> str:
    kind = _kind(element)
    if kind == "t":
        return element.text or ""
    parts = [(_kind(child), equation(child)) for child in element if not _kind(child).endswith("Pr")]

    def option(name: str, default: str) -> str:
        found = element.find(f"{{*}}{kind}Pr/{{*}}{name}")
        return default if found is None else str(next(iter(found.attrib.values()), default))

    if kind in _FORMS:
        empty = dict.fromkeys(("e", "num", "den", "sub", "sup", "deg", "fName", "lim"), "")
        text = _FORMS[kind].format_map(empty | dict(parts) | {"chr": option("chr", _SIGNS.get(kind, ""))})
        return text.replace(r"\sqrt[]", r"\sqrt").replace("_{}", "").replace("^{}", "")
    texts = [text for _, text in parts]
    if kind == "d":
        return option("begChr", "(") + option("sepChr", "|").join(texts) + option("endChr", ")")
    return _BETWEEN.get(kind, "").join(texts)


def _kind(element: "Element") -> str:
    return str(element.tag).rpartition("}")[2]
