"""Readies the terminal for accents and colours."""

import io
import sys

OUTPUT_HANDLES = (-11, -12)  # Windows' numbers for standard output and standard error
READ_COLOUR_CODES = 0x0005  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING


def write_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def turn_on_colour() -> bool:
    """Windows' classic console prints colour codes as text unless asked. False if it refuses."""
    accepted = True
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        windows = ctypes.WinDLL("kernel32")
        windows.GetStdHandle.restype = HANDLE
        for number in OUTPUT_HANDLES:
            handle, mode = HANDLE(windows.GetStdHandle(number)), DWORD()
            is_console = windows.GetConsoleMode(handle, ctypes.pointer(mode))
            if is_console and not windows.SetConsoleMode(handle, mode.value | READ_COLOUR_CODES):
                accepted = False
    return accepted
