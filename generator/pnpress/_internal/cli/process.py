"""The process around a command: signals, and standard streams that may be closed or full."""

import _thread
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

_SIGNALLED = 128  # plus its number, is the exit status after a signal
_STOPPING = (signal.SIGINT, signal.SIGTERM)


class _Interruption:
    """Turns Ctrl-C and SIGTERM into KeyboardInterrupt, so that a job tidies up after either."""

    def __init__(self) -> None:
        self.number = 0  # of the signal, once one has come
        self._caught = [n for n in _STOPPING if signal.getsignal(n) is not signal.SIG_IGN]

    def listen(self) -> None:
        sys.unraisablehook = self._unraisable
        self._set_handlers(self._interrupt)
        if sys.platform != "win32":  # run.py holds Ctrl-C back while Python starts
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])

    def ignore(self) -> None:
        """Once there is nothing left to stop."""
        self._set_handlers(signal.SIG_IGN)

    def _set_handlers(self, handler: "signal._HANDLER") -> None:
        for number in self._caught:
            signal.signal(number, handler)

    def _interrupt(self, number: int, frame: object) -> None:
        self.number = number
        raise KeyboardInterrupt

    def _unraisable(self, lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finalizer, so the signal is sent again."""
        if isinstance(lost.exc_value, KeyboardInterrupt):
            _thread.start_new_thread(_thread.interrupt_main, ())
        else:
            sys.__unraisablehook__(lost)


def run_to_the_end(command: Callable[[], int]) -> int:
    """The command's exit status, or the one for whatever stopped it."""
    interruption = _Interruption()
    try:
        try:
            interruption.listen()
            sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
            return command()
        finally:
            interruption.ignore()
    except BaseException as error:
        if interruption.number:  # an import may have turned KeyboardInterrupt into anything
            _complain("Stopped. No output is left half written.")
            return _SIGNALLED + interruption.number
        if not isinstance(error, OSError):
            raise
        if not _is_a_closed_pipe(error):
            failed = error.filename or "the output can't be written"
            _complain(f"Error: {failed}: {error.strerror or error}")
        return 1
    finally:
        _settle(sys.stdout)
        _settle(sys.stderr)
        gc.freeze()  # or Python would sweep the whole build on its way out


def _is_a_closed_pipe(error: OSError) -> bool:
    """Click ends quietly on a broken pipe, but Windows calls that an invalid argument."""
    return sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename


def _prepared(stream: TextIO | None) -> TextIO:
    """A stream that was closed is None, and not every encoding has every letter of a name."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=_encoding_for(stream), errors="backslashreplace")
    return stream or io.StringIO()


def _encoding_for(stream: TextIO) -> str:
    """On Windows, Python gives a pipe or a file an old code page, which the user did not choose."""
    is_chosen = sys.platform != "win32" or os.environ.get("PYTHONIOENCODING")
    return stream.encoding if is_chosen or stream.isatty() else "utf-8"


def _complain(line: str) -> None:
    with suppress(OSError):
        print(line, file=sys.stderr)


def _settle(stream: TextIO | None) -> None:
    """Discard what can't be written, or Python would try again on its way out, and complain."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
