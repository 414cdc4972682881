"""Stepping through a run, or through the code of a watched function."""

from bisect import bisect_left, bisect_right
from functools import lru_cache

from coursekit.base.markup import tag, together
from coursekit.base.wording import counted
from coursekit.figures.code_steps import CodeWalkthrough
from coursekit.figures.figure import Figure
from coursekit.figures.walkthrough import Walkthrough, walkthrough_of
from coursekit.questions.page import Page, inline_html
from coursekit.tracing.replay import by_its_listing, has_code
from coursekit.widgets.code_view import CodeView, region
from coursekit.widgets.elements import Element, beside, button, element, html, row, said
from coursekit.widgets.panel import Panel, Still

_PACE = 900  # milliseconds for each step, while it plays
_SMALLEST_SCALE = 0.8  # below which a picture scrolls instead, so that its text stays readable
_TALLEST = 490  # pixels
_FIRST_STAGE, _GROWTH = 2, 4


class Stepper(Panel):
    """Frames are drawn when they are wanted, so a run of any size opens at once."""

    def __init__(self, run: object, *, code: bool = False) -> None:
        self._run = run
        self._start(walkthrough_of(by_its_listing(run) if code else run))
        super().__init__()

    def _start(self, walk: Walkthrough) -> None:
        self._walk, self._step = walk, 0
        self._seen = walk.seen if isinstance(walk, CodeWalkthrough) else None
        self._code = CodeView(self._seen) if self._seen else None
        self._body = lru_cache(maxsize=64)(self._draw)

    def nodes(self) -> list[Element]:
        keys = {"ArrowLeft": ["move", -1], "ArrowRight": ["move", 1]}
        parts = self._failure(), self._controls(), self._jumps(), *self._body(self._step)
        return [element("div", *parts, class_="stepper", data_keys=keys, data_name="stepper")]

    def _failure(self) -> Element | None:
        """Said before the first step, so that nobody has to step to the end to learn of it."""
        if not (self._seen and self._seen.has_failed):
            return None
        words = together([tag("span", "✗", class_="cross"), inline_html(self._seen.outcome)], " ")
        to_the_end = button("Go to that step", "seek", self._walk.last)
        return row(html(words), to_the_end if self._walk.is_whole else None, class_="row actions")

    def _controls(self) -> Element:
        last = self._walk.last
        slider = element(
            "input",
            type="range",
            min=0,
            max=last,
            value=self._step,
            aria_label="step",
            data_input=["seek"],
        )
        count = f"step {self._walk.step_of(self._step)} of {self._walk.step_of(last)}"
        code_words = "Hide the code" if self._code else "Show the code"
        return row(
            button("Back", "move", -1),
            button("Pause" if self.tick else "Play", "play", style="width:4.5em"),
            button("Forward", "move", 1),
            slider,
            count if self._walk.is_whole else f"{count}, the first of a longer run",
            button(code_words, "code") if has_code(self._run) else None,
            class_="row actions",
        )

    def _jumps(self) -> Element | None:
        if not self._seen or not (self._seen.milestones or self._seen.wrong_step):
            return None
        unit = "node" if self._seen.leaves else "expansion"
        buttons = [button(f"Previous {unit}", "jump", -1), button(f"Next {unit}", "jump", 1)]
        if wrong := self._seen.wrong_step:
            buttons.append(button("Go to the first wrong step", "seek", wrong.step, class_="main"))
        return row(*buttons, class_="row actions")

    def _draw(self, step: int) -> list[Element]:
        figure = self._walk.with_room_for(_stage(self._walk, step)).picture(step)
        picture = _following(figure) if figure else None
        words = self._walk.words(step)
        if self._code:
            lines = element("div", self._code.code(step), class_="lines")
            shown = element("div", lines, picture, self._code.state(step), class_="watching")
            return [self._code_words(step, words), shown]
        table = self._walk.table(step)
        return [said(words), beside(picture, html(table._repr_html_()) if table else None)]

    def _code_words(self, step: int, words: str) -> Element:
        wrong = self._seen.wrong_step if self._seen else None
        markup = inline_html(words)
        if wrong and wrong.step == step:
            cross = tag("span", "✗ The first wrong step.", class_="cross")
            markup = together([cross, inline_html(wrong.reason)], " ")
        return html(markup, class_="said", role="status")

    def act(self, name: str, *arguments: object) -> None:
        super().act(name, *arguments)
        self._body(min(self._step + 1, self._walk.last))  # while the user reads this one

    def still(self) -> Still:
        which = "its" if self._walk.is_whole else "the first"
        steps = counted(self._walk.step_of(self._walk.last), "step")
        words = self.how_to(f"go through {which} {steps}")
        picture = self._walk.with_room_for(range(1)).picture(0)
        failure = [self._seen.outcome] if self._seen and self._seen.has_failed else []
        return Page([*failure, picture or self._walk.words(0), words])

    def on_move(self, by: int) -> None:
        self._step, self.tick = min(max(self._step + by, 0), self._walk.last), 0

    def on_seek(self, step: str) -> None:
        self.on_move(int(step) - self._step)

    def on_jump(self, by: int) -> None:
        """To the next step that expands a state or reads a leaf, or to the one before."""
        stops = [0, *(self._seen.milestones if self._seen else ()), self._walk.last]
        place = bisect_right(stops, self._step) if by > 0 else bisect_left(stops, self._step) - 1
        self.on_move(stops[min(max(place, 0), len(stops) - 1)] - self._step)

    def on_code(self) -> None:
        self.tick = 0
        self._start(walkthrough_of(self._run if self._code else by_its_listing(self._run)))

    def on_play(self) -> None:
        self.tick = 0 if self.tick else _PACE
        if self.tick and self._step == self._walk.last:
            self._step = 0

    def on_tick(self) -> None:
        if self.tick:
            self.on_move(1)
            self.tick = _PACE if self._step < self._walk.last else 0


def _stage(walk: Walkthrough, frame: int) -> range:
    """The frames that share its layout. A tree gets room as it grows, but seldom has to move."""
    last = _FIRST_STAGE
    while last < frame:
        last *= _GROWTH
    frames = next(each for each in walk.passes() if frame in each)
    return range(frames.start, min(frames.stop, last + 1))


def _following(figure: Figure) -> Element:
    """The picture, in a box that scrolls to wherever the action is."""
    page = figure.scene.page
    scale = min(1, max(_SMALLEST_SCALE, _TALLEST / page.height))
    ratio = f"aspect-ratio:{page.width:.1f}/{page.height:.1f}"
    image = element("img", src=figure.data_uri(), alt=figure.text, style=ratio)
    markers = []
    for focus in figure.scene.foci:
        x, y = focus.centre
        place = f"left:{(x - page.left) / page.width:.2%};top:{(y - page.top) / page.height:.2%}"
        markers.append(element("span", class_="spot", style=place, data_follow=True))
    widths = f"max-width:{page.width * scale:.0f}px;min-width:{page.width * _SMALLEST_SCALE:.0f}px"
    frame = element("div", image, *markers, class_="picture", style=widths)
    width = f"width:{page.width * scale:.0f}px"
    return element("div", frame, class_="view follow", style=width, **region("Picture"))
