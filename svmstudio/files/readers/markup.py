"""The words of a web page."""

from html.parser import HTMLParser

_UNSEEN = frozenset({"script", "style", "template"})
# These may stand inside a word. Every other tag parts two.
_INLINE = frozenset({"a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "sub", "sup", "mark", "wbr"})


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pass(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._pass(tag, -1)

    def _pass(self, tag: str, step: int) -> None:
        if tag in _UNSEEN:
            self._unseen = max(0, self._unseen + step)
        if tag not in _INLINE:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data)


def visible_text(html: str) -> str:
    reader = _Reader()
    # The parser gives up on a marked section that it does not know, which browsers take for a comment.
    reader.feed(html.replace("<![", "<!"))
    reader.close()
    return " ".join("".join(reader.pieces).split())
