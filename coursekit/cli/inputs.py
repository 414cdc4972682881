"""The INPUT of `solve` and `draw`: where its text is, and which notation that is in."""

import re
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import suppress
from pathlib import Path

from coursekit.base import limits
from coursekit.base.errors import InputError, LimitError
from coursekit.base.files import parse_file
from coursekit.base.notations import (
    AnyNotation,
    AnySubject,
    Flag,
    Flags,
    not_taken,
    notation_of,
    notations,
)
from coursekit.base.wording import listed
from coursekit.cli.own_classes import OwnClass, own_class


def add_input_arguments(parser: ArgumentParser, command: str) -> None:
    parser.add_argument("input", metavar="INPUT", help="a file, notation, or - for standard input")
    names = listed((notation.name for notation in notations()), "or")
    parser.add_argument(
        "--as",
        dest="notation",
        metavar="NAME",
        help=f"what it is, if I guess wrongly: {names}; or your own class",
    )
    parser.add_argument(
        "--uses",
        metavar="FILE",
        action="append",
        default=[],
        help="a Python file with a problem or game of your own",
    )
    for flag in every_flag():
        if flag.command not in (command, "both"):
            continue
        if flag.is_switch:
            parser.add_argument(
                flag.name, dest=flag.name, action=BooleanOptionalAction, help=flag.help
            )
        else:
            parser.add_argument(
                flag.name,
                dest=flag.name,
                metavar=flag.metavar or (None if flag.choices else flag.name.lstrip("-").upper()),
                choices=flag.choices,
                help=flag.help,
            )


def read_input(options: Namespace) -> tuple[AnyNotation, AnySubject]:
    """The input's notation, and the problem or game that it describes."""

    named = _notation_named(options.notation, options.uses)

    def parse(text: str) -> tuple[AnyNotation, AnySubject]:
        flags = flags_given(options)
        if named:
            notation, subject = named, named.read(text, flags)
        else:
            notation, subject = _read_by_guess(text, flags)
        _refuse_others_flags(notation, flags)
        return notation, subject

    if options.input == "-":
        return parse(_standard_input())
    with suppress(OSError):  # notation can be too long to be a file's name
        if file := _file_named(options.input):
            return parse_file(file, parse)
        if Path(options.input).is_dir() and not re.fullmatch(r"[./]*", options.input):
            raise InputError(f"{options.input} is a folder. Name a file in it.")
    if _looks_like_file_name(options.input) and not isinstance(named, OwnClass):
        raise InputError(f"There is no file {options.input}.")
    return parse(options.input)


def _read_by_guess(text: str, flags: Flags) -> tuple[AnyNotation, AnySubject]:
    notation, is_sure = notation_of(text, flags)
    try:
        return notation, notation.read(text, flags)
    except InputError as error:
        takers = [other for other in notations() if not not_taken(other, flags)]
        if len(takers) == 1:  # a flag such as --terrain says what it is
            return takers[0], takers[0].read(text, flags)
        if is_sure:
            raise
        raise InputError(
            f"{error} I took this for {notation.noun}. If it is not, say what it is with --as."
        ) from None


def _notation_named(name: str | None, files: list[str]) -> AnyNotation | None:
    ours = {notation.name: notation for notation in notations()}
    if name in ours or not (name or files):
        return ours.get(str(name))
    return own_class(name, files, list(ours))


def _standard_input() -> str:
    content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise LimitError(f"The input is larger than the limit of {limits.FILE_BYTES:,} bytes.")
    return content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def _file_named(name: str) -> Path | None:
    """The user's own file, or else a shipped example. A folder such as ../.. may spell a board."""
    if Path(name).exists() and not Path(name).is_dir():
        return Path(name)
    examples = (file for notation in notations() for file in notation.examples())
    return next((file for file in examples if name in (file.stem, file.name)), None)


def _looks_like_file_name(text: str) -> bool:
    has_word = re.search(r"[A-WYZa-np-wyz]{2}", text)  # X, x and o are marks on a board
    is_notation = re.search(r"[\n(\[{;]|^[#%]|[\s,]\d+(\.\d+)?$|^[SAGTBEX./]+$", text)
    return bool(has_word) and not is_notation


def every_flag() -> list[Flag]:
    """One that several notations take has the help of each."""
    by_name: dict[str, list[Flag]] = {}
    for notation in notations():
        for flag in notation.flags:
            by_name.setdefault(flag.name, []).append(flag)
    return [
        flags[0]._replace(help="; or ".join(dict.fromkeys(flag.help for flag in flags)))
        for flags in by_name.values()
    ]


def flags_given(options: Namespace, command: str | None = None) -> Flags:
    """The notations' own; or those of them that are only for this command."""
    flags = {}
    for flag in every_flag():
        value = getattr(options, flag.name, None) if command in (None, flag.command) else None
        if isinstance(value, bool):
            flags[flag.name] = "yes" if value else "no"
        elif value:
            flags[flag.name] = value
    return flags


def _refuse_others_flags(notation: AnyNotation, flags: Flags) -> None:
    for name in not_taken(notation, flags):
        nouns = [other.noun for other in notations() if not not_taken(other, [name])]
        raise InputError(f"{name} is for {listed(nouns, 'or')}, and this is not.")
