"""Reading a replay, and text that tries to be more than text."""

from html.parser import HTMLParser

AWKWARD = [
    "@everyone",
    "<@&123>",
    "**x**",
    "||x||",
    "[a](http://b.c)",
    "<script>x</script>",
    "a\u202eb",
    "&lt;",
]


async def replay(room, user, **options):
    page, text = (await room.slash(user, "encounter log", **options)).message.files
    return page.data.decode(), text.data.decode()


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, data):
        if self.lasttag != "style":
            self.text += data.replace("\u200b", "")
