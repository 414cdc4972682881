"""One paper as Typst: its questions, its key for markers, and its worked solutions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from coursekit.base.wording import joined, number, sentences
from coursekit.figures.figure import Figure
from coursekit.questions.kind import AnyKind, HowToType, HowToWrite, OnFigure
from coursekit.questions.page import Aside, Block, Markdown
from coursekit.questions.part import Part
from coursekit.questions.several import members_of
from coursekit.teaching.quiz.layout import Givens, stem_words, without_own_labels
from coursekit.teaching.quiz.manifest import Manifest, Paper
from coursekit.teaching.quiz.printing import answers
from coursekit.teaching.quiz.printing.markup import (
    TO_WRITE_ON,
    Files,
    Writer,
    indented,
    string,
)

_INSTRUCTIONS = "Answer every question, on this paper. The marks for each part are shown beside it."
_FLOWING = ", on-one-page: false"  # quicker and shorter, where nobody has to write


class Printout(NamedTuple):
    """The text of three Typst files, and the pictures that the first and the others need."""

    paper: str
    key: str
    solutions: str
    figures: Files
    private_figures: Files


class _Question(NamedTuple):
    number: str
    parts: list[Part]

    @property
    def marks(self) -> str:
        return number(round(sum(part.terms.marks for part in self.parts), 6))


def printout(
    manifest: Manifest, paper: Paper, parts: Sequence[Part], numbers: Sequence[str], givens: Givens
) -> Printout:
    """`numbers` gives each part's question."""
    groups = groupby(zip(numbers, parts, strict=True), lambda pair: pair[0])
    questions = [_Question(number, [part for _, part in group]) for number, group in groups]
    public, private = Writer(), Writer()
    who = manifest.label_of(paper)
    texts = [_opening(manifest, manifest.title, who), _cover(manifest, paper, questions, public)]
    key = [_opening(manifest, f"{manifest.title}: key", who)]
    solutions = [_opening(manifest, f"{manifest.title}: solutions", who)]
    for question in questions:
        layout = _Layout(question, givens)
        texts.append(_whole(question, layout.to_answer(public)))
        key.append(_whole(question, layout.answered(private), _FLOWING))
        solutions += layout.solved(private)
    return Printout(_file(texts), _file(key), _file(solutions), public.files, private.files)


def _file(pieces: list[str]) -> str:
    return joined(pieces, "\n\n") + "\n"


def _opening(manifest: Manifest, title: str, who: str) -> str:
    fields = {"title": title, "who": who, "code": manifest.quiz, "paper": manifest.paper_size}
    given = joined(f"{name}: {string(value)}" for name, value in fields.items())
    return f'#import "exam.typ": *\n#show: exam.with({given})'


def _cover(manifest: Manifest, paper: Paper, questions: list[_Question], writer: Writer) -> str:
    whose = {"who": paper.name} if manifest.versions else {"name": paper.name, "id": paper.id}
    fields = {"title": manifest.title, **whose, "total": number(manifest.out_of)}
    marks = joined(
        f"({string(question.number)}, {string(question.marks)})" for question in questions
    )
    given = joined(f"{name}: {string(value)}" for name, value in fields.items())
    words = writer.blocks([Markdown(manifest.instructions or _INSTRUCTIONS)])
    return f"#cover(\n  {given},\n  marks: ({marks},),\n)[{indented(words)}]"


def _whole(question: _Question, pieces: list[str], options: str = "") -> str:
    heading = f"{string(question.number)}, marks: {string(question.marks)}"
    return f"#question({heading}{options})[{indented(pieces)}]"


class _Layout:
    """What several parts show is shown once, above them all."""

    def __init__(self, question: _Question, givens: Givens) -> None:
        self._number, self._parts = question
        every = [block for part in self._parts for block in givens[part.id]]
        self._givens = {
            part.id: [
                _fullest(block, every) for block in without_own_labels(part.kind, givens[part.id])
            ]
            for part in self._parts
        }
        uses = Counter(str(block) for own in self._givens.values() for block in own)
        blocks = (block for own in self._givens.values() for block in own)
        self._shared = list({str(b): b for b in blocks if uses[str(b)] > 1}.values())
        self._on_figures = dict(self._places_on_figures())

    def to_answer(self, writer: Writer) -> list[str]:
        pieces, stem, said = [], None, set[str]()
        for part in self._parts:
            is_lettered = part.id != self._number
            if (words := stem_words(part, with_prompt=not is_lettered)) != stem:
                pieces += writer.blocks(
                    [*words, *(e.figure() for e in part.stem.figures)], TO_WRITE_ON
                )
                stem = words or stem
            if part is self._parts[0]:
                pieces += writer.blocks(self._shared, TO_WRITE_ON)
            prompt = Markdown(part.wording.prompt) or part.kind.prompt()
            own = [
                block for block in self._givens[part.id] if str(block) not in map(str, self._shared)
            ]
            rules = [rule for rule in self._conventions(part) if rule not in said]
            said.update(rules)
            small_print = Aside(sentences(*rules, *self._advice(part)))
            body = writer.blocks([prompt if is_lettered else "", *own, small_print], TO_WRITE_ON)
            if part.id not in self._on_figures:
                for label, member in _labelled(part.kind):
                    body += _under(
                        label, [answers.room_to_answer(member, part.terms.lines, writer)]
                    )
            pieces += self._lettered(part, body)
        return pieces

    def answered(self, writer: Writer) -> list[str]:
        pieces = []
        for part in self._parts:
            body, members = [], _labelled(part.kind)
            worth = part.terms.marks / len(members)
            credits = [answers.partial_credit(member, worth) for _, member in members]
            are_alike = len(set(credits)) == 1
            for place, (label, member) in enumerate(members):
                if on_figures := self._on_figures.get(part.id):
                    answer = writer.blocks([on_figures[place].filled])
                else:
                    answer = answers.right_answer(member, writer)
                body += _under(label, answer + writer.blocks([] if are_alike else [credits[place]]))
            body += writer.blocks(credits[:1] if are_alike else [])
            pieces += self._lettered(part, body)
        return pieces

    def solved(self, writer: Writer) -> list[str]:
        pieces = []
        for part in self._parts:
            prompt = Markdown(part.wording.prompt) or part.kind.prompt()
            asked = [*stem_words(part, with_prompt=part.id == self._number), *self._givens[part.id]]
            if part.id != self._number:
                asked.insert(len(asked) - len(self._givens[part.id]), prompt)
            body = writer.blocks([*asked, *part.solution().blocks])
            pieces.append(f"#question({string(part.id)}{_FLOWING})[{indented(body)}]")
        return pieces

    def _lettered(self, part: Part, body: list[str]) -> list[str]:
        if part.id == self._number:
            return body
        letter, marks = part.id.removeprefix(self._number), number(part.terms.marks)
        return [f"#part({string(letter)}, marks: {string(marks)})[{indented(body)}]"]

    def _places_on_figures(self) -> Iterator[tuple[str, list[OnFigure]]]:
        taken: set[tuple[str, str]] = set()
        for part in self._parts:
            figures = [str(block) for block in self._givens[part.id] if isinstance(block, Figure)]
            offers = [member.on_figure() for member in members_of(part.kind)] if figures else []
            found = [offer for offer in offers if offer]
            places = {(figure, offer.place) for figure in figures for offer in found}
            if found and len(found) == len(offers) and not places & taken:
                taken |= places
                yield part.id, found

    def _conventions(self, part: Part) -> list[str]:
        left_out = [rule for offer in self._on_figures.get(part.id, []) for rule in offer.without]
        rules = (rule for rule in part.conventions() if rule not in left_out)
        return [rule for rule in rules if not isinstance(rule, HowToType | HowToWrite)]

    def _advice(self, part: Part) -> list[str]:
        if part.id in self._on_figures:
            return [self._on_figures[part.id][0].advice]
        return list(dict.fromkeys(map(answers.advice_for, members_of(part.kind))))


def _fullest(block: Block, others: Sequence[Block]) -> Block:
    """Of the figures of one thing, the one that shows most, such as a map with its estimates."""
    if not isinstance(block, Figure):
        return block
    same = [
        f for f in others if isinstance(f, Figure) and f"{f.text}\n".startswith(f"{block.text}\n")
    ]
    return max(same, key=lambda figure: (len(figure.text), len(figure.scene.visible)))


def _labelled(question: AnyKind) -> list[tuple[str, AnyKind]]:
    return list(zip(getattr(question, "labels", [""]), members_of(question), strict=True))


def _under(label: str, pieces: list[str]) -> list[str]:
    return [f"#each({string(label)})[{indented(pieces)}]"] if label else pieces
