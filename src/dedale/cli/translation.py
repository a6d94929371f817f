"""Makes Click speak the user's language: help pages and usage errors come from the catalogues."""

import sys
from itertools import pairwise
from typing import Any

import click

from dedale.language import LANGUAGES, DedaleError, Sentence, catalogue, say, user_language


def asked_language() -> str | None:
    """The value of --lang, read ahead of Click so that its errors are translated too."""
    words = [part for word in sys.argv[1:] for part in word.split("=")]
    asked = [value.lower() for name, value in pairwise(words) if name == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else None


def language() -> str:
    return asked_language() or user_language()


def tell(key: str, /, **values: object) -> str:
    return say(language(), key, **values)


class OneOf(click.ParamType[str]):
    name = "choice"

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "|".join(self.choices) if len(self.choices) < 3 else tell("metavar.name")

    def convert(self, value: str, param: click.Parameter | None, ctx: object) -> str:
        if value.lower() not in self.choices:
            option = param and param.opts[-1]
            raise DedaleError("cli.choice", option=option, value=value, names=list(self.choices))
        return value.lower()


class Command(click.Command):
    """Its words are `<name>`, `<name>_usage` and `<name>_examples` in the catalogue's [command]."""

    allow_extra_args = True  # so that parse_args can refuse them in the user's language

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.context_settings["help_option_names"] = ["-h", "--help"]
        self.params.append(click.Option(["--lang"], type=OneOf(*LANGUAGES), expose_value=False))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, args)
        if rest and not isinstance(self, click.Group):
            raise DedaleError("cli.extra", word=rest[0], command=ctx.command_path)
        return rest

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(
            ctx.command_path, tell(f"command.{self.name}_usage"), tell("cli.usage") + " "
        )
        formatter.write_paragraph()
        formatter.write_text(tell(f"command.{self.name}"))
        if isinstance(self, click.Group):
            with formatter.section(tell("cli.commands")):
                formatter.write_dl([(name, tell(f"command.{name}")) for name in self.commands])
        with formatter.section(tell("cli.options")):
            formatter.write_dl([self.help_row(ctx, param) for param in self.get_params(ctx)])
        with formatter.section(tell("cli.examples")):
            for line in tell(f"command.{self.name}_examples").strip().splitlines():
                formatter.write(f"  {line}\n")

    def help_row(self, ctx: click.Context, param: click.Parameter) -> tuple[str, str]:
        name = param.opts[-1].lstrip("-").replace("-", "_")
        if isinstance(param, click.Option):
            label = ", ".join(sorted(param.opts, key=len))
            label += "" if param.is_flag else f" {metavar(ctx, param)}"
            name = next(o for o in param.opts if o.startswith("--")).lstrip("-").replace("-", "_")
        else:
            label = metavar(ctx, param)
        own = f"option.{self.name}_{name}"
        return label, tell(own if own in catalogue(language()) else f"option.{name}")


class Group(Command, click.Group):
    pass


def metavar(ctx: click.Context, param: click.Parameter) -> str:
    return param.type.get_metavar(param, ctx) or tell(f"metavar.{param.metavar}")


def usage_sentence(error: click.UsageError) -> Sentence:
    command = error.ctx.command_path if error.ctx else "dedale"
    match error:
        case click.NoSuchOption(option_name=word) | click.NoSuchCommand(command_name=word):
            if error.possibilities:
                return Sentence("cli.misspelt", {"word": word, "guess": error.possibilities[0]})
            return Sentence("cli.unknown", {"word": word, "command": command})
        case click.MissingParameter(param=click.Parameter() as param, ctx=click.Context() as ctx):
            what = param.opts[0] if isinstance(param, click.Option) else metavar(ctx, param)
            return Sentence("cli.missing", {"what": what, "command": command})
        case click.BadOptionUsage(option_name=option):
            return Sentence("cli.option_value", {"option": option})
    return Sentence("cli.misuse", {"command": command})
