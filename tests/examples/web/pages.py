"""One person's browser tab."""

PATIENCE_MS = 60_000


class Tab:
    def __init__(self, page, sitting):
        self.page, self.sitting = page, sitting
        self.errors, self.fetched = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("console", self._note_blocked)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def catch_up(self):
        self.page.wait_for_selector(f"[data-revision='{self.sitting.table.revision}']")

    def wait_for_turn(self, after=-1):
        """Until a revision later than `after` asks this seat to move, or ends the game."""
        fresh = f"body[data-revision]:not([data-revision='{after}'])"
        self.page.wait_for_selector(f"{fresh} #status:is(.mine, .over)")

    def button(self, move):
        return self.page.locator(f"[data-move='{move}']").first

    def click(self, move):
        """Click as a person would: on the left of a card, which the next one may overlap."""
        if move.startswith(("use peek", "use trade")):
            self.page.click(f"[data-key='{move.split()[1]}']")
        self.button(move).click(position={"x": 14, "y": 14})

    def click_unmarked(self, move):
        # Playwright would wait for ever on `aria-disabled`, which stops no person.
        self.button(move).click(position={"x": 14, "y": 14}, force=True)

    def play(self, *moves):
        for move in moves:
            revision = self.sitting.table.revision
            self.click(move)
            self.page.wait_for_selector(f"body:not([data-revision='{revision}'])")

    def marked(self):
        moves = "buttons => buttons.map(button => button.dataset.move)"
        return set(self.page.eval_on_selector_all("[data-move].legal", moves))

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
