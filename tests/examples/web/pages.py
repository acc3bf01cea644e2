"""One person's browser tab."""

from playwright.sync_api import expect

PATIENCE_MS = 90_000
PHONE, TABLET, SMALL_TABLET, LAPTOP = (390, 844), (820, 1180), (1133, 660), (1366, 650)
SMALL_PHONE, TURNED_PHONE = (360, 640), (640, 360)
# Chromium is told that the one is the other. Under a name, a page is not a secure context.
HOME_NAME, HOME_ADDRESS = "table.test", "127.0.0.2"

_OUT_OF_SIGHT = """elements => elements.filter(element => {
    const box = element.getBoundingClientRect();
    return box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1
}).map(element => element.dataset.move ?? element.textContent)"""
_COVERED = """elements => elements.filter(element => {
    const {x, y, width, height} = element.getClientRects()[0];
    return !element.contains(document.elementFromPoint(x + Math.min(14, width / 2), y + height / 2))
}).map(element => element.dataset.move ?? element.textContent)"""
_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_SMALLEST_TEXT = r"""elements => Math.min(...elements
    .filter(e => e.checkVisibility())
    .filter(e => [...e.childNodes].some(n => n.nodeType === 3 && /[a-z0-9]/i.test(n.data)))
    .map(e => parseFloat(getComputedStyle(e).fontSize)))"""


class Tab:
    def __init__(self, page):
        self.page, self.sitting = page, None
        self.errors, self.fetched = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.context.on("request", lambda request: self.fetched.append(request.url))
        page.on("console", self._note_blocked)
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Animation.enable")
        self.hurry()

    def hurry(self):
        """A control that has just come under a finger waits for its animation. Make that quick."""
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": 100})

    def freeze(self):
        """Make that wait last, so that any tap is too early, however slow this machine is."""
        self._tools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def hide(self, hidden=True):
        """A headless browser never hides a tab by itself."""
        self.page.evaluate(_HIDE, hidden)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, address):
        self.page.goto(address)
        self.page.wait_for_selector("[data-revision], [data-move-count], #options .field")
        return self

    def leave(self):
        """Forget everything, and give the errors and the addresses fetched."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.context.set_offline(False)
        self.hurry()
        self.page.evaluate("localStorage.clear()")
        self.page.goto("about:blank")
        seen, self.errors, self.fetched = (self.errors, self.fetched), [], []
        return seen

    def catch_up(self):
        self.page.wait_for_selector(f"[data-revision='{self.sitting.table.revision}']")

    def wait_for_turn(self, after=-1):
        """Until a revision later than `after` asks this screen to act, or ends the game."""
        fresh = f"body[data-revision]:not([data-revision='{after}'])"
        self.page.wait_for_selector(f"{fresh} #status:is(.mine, .pass, .over)")

    def revision(self):
        return int(self.page.get_attribute("body", "data-revision"))

    def button(self, move):
        return self.page.locator(f"[data-move='{move}']").first

    def click(self, move):
        """Click as a person would: on the left of a card, which the next one may overlap."""
        if not self.button(move).count():  # It takes two taps.
            verb, what, *_ = move.split()
            first = {"use": what, "declare": what[-1]}.get(verb, verb)
            self.page.click(f"[data-key='{first}']")
        self.button(move).click(position={"x": 14, "y": 14})

    def click_unmarked(self, move):
        # Playwright would wait for ever on `aria-disabled`, which stops no person.
        self.button(move).click(position={"x": 14, "y": 14}, force=True)

    def play(self, *moves):
        for move in moves:
            revision = self.revision()
            self.click(move)
            self.page.wait_for_selector(f"body:not([data-revision='{revision}'])")

    def expect_prompt(self, text):
        """It is whole on the screen, and a screen reader is told at least what to do."""
        expect(self.page.locator("#spoken p").last).to_contain_text(text.split(". ")[0])
        shown = self.page.locator(".prompt b, #explanation p").all_text_contents()
        assert " ".join(shown).strip() == text

    def story(self):
        return self.page.locator("#log li").all_text_contents()[::-1]

    def has_focus(self):
        return self.page.evaluate("document.activeElement !== document.body")

    def marked(self):
        moves = "buttons => buttons.map(button => button.dataset.move)"
        return set(self.page.eval_on_selector_all("[data-move].legal", moves))

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(drawn => requestAnimationFrame(drawn))")

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def out_of_sight(self, selector):
        return self.page.eval_on_selector_all(selector, _OUT_OF_SIGHT)

    def hidden(self, selector):
        """What is off the screen, or under something else."""
        assert self.page.locator(selector).count()
        return self.out_of_sight(selector) + self.page.eval_on_selector_all(selector, _COVERED)

    def scroll_to(self, top):
        boxes = "html, #table main, #table aside"
        self.page.eval_on_selector_all(boxes, "(all, y) => all.forEach(e => e.scroll(0, y))", top)

    def smallest_text(self):
        return self.page.eval_on_selector_all("#page *", _SMALLEST_TEXT)
