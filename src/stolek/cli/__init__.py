"""The `stolek` command."""

import sys

import typer

from stolek.cli import backup, catalogue, convert, play, printing, replay, review, serve, simulate
from stolek.cli.common import complain
from stolek.core.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    backup.backup,
    backup.restore,
    catalogue.games,
    catalogue.rules,
    play.play,
    replay.replay,
    review.review,
    review.puzzles,
    convert.convert,
    simulate.simulate,
    simulate.perft,
):
    app.command()(command)
app.command("print")(printing.print_)


@app.callback()
def stolek() -> None:
    """A family's box of board, dice and card games. Without a command, it serves them."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # An old Windows console cannot show every letter.
        getattr(stream, "reconfigure", lambda errors: None)(errors="replace")
    try:
        app(arguments, prog_name="stolek")
    except Refusal as refusal:
        complain(refusal.reason)
        sys.exit(1)
