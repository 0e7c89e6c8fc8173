"""`editor`: the project, in Godot's editor."""

from typer import Exit

from pour_decisions.cli import flags, output


def editor(as_json: flags.Json = False) -> None:
    """Open the project in the Godot editor."""
    from pour_decisions.launcher.start import run_editor

    status = run_editor()
    if as_json:
        output.print_json({"status": status})
    if status:
        raise Exit(output.CHECK_FAILED)
