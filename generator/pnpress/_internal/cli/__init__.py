"""The command line's entry point. Nothing is imported until Ctrl-C can be caught."""


def main() -> None:
    try:
        from pnpress._internal.cli.process import run_to_the_end

        status = run_to_the_end(_run_command)
    except KeyboardInterrupt:
        status = 130
    raise SystemExit(status)


def _run_command() -> int:
    import gc
    import os

    gc.set_threshold(2_000_000, 50, 100)  # imports and builds make many objects, and free few
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package's list
    from pnpress._internal.cli.commands import run_command

    return run_command()
