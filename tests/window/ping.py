"""Asks a window to answer, which it does once it has handled every earlier event of X."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_long, c_ulong, c_void_p

CLIENT_MESSAGE = 33
SUBSTRUCTURE_NOTIFY_MASK = 1 << 19


class ClientMessage(ctypes.Structure):
    _fields_ = [("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p),
                ("window", c_ulong), ("message_type", c_ulong), ("format", c_int),
                ("data", c_long * 5), ("rest_of_any_event", c_long * 24)]


@contextmanager
def ping(display_name: str, window: int) -> Iterator[Callable[[], bool]]:
    """Sends _NET_WM_PING, as a window manager would. Yields whether the answer has come."""
    x = ctypes.CDLL("libX11.so.6")
    x.XOpenDisplay.restype = c_void_p
    x.XInternAtom.restype = x.XDefaultRootWindow.restype = c_ulong
    display = c_void_p(x.XOpenDisplay(c_char_p(display_name.encode())))
    try:
        root = c_ulong(x.XDefaultRootWindow(display))
        x.XSelectInput(display, root, c_long(SUBSTRUCTURE_NOTIFY_MASK))
        message = ClientMessage(type=CLIENT_MESSAGE, window=window, format=32,
                                message_type=x.XInternAtom(display, b"WM_PROTOCOLS", False))
        message.data[:3] = x.XInternAtom(display, b"_NET_WM_PING", False), 0, window
        x.XSendEvent(display, c_ulong(window), False, c_long(0), byref(message))
        x.XFlush(display)
        yield lambda: bool(x.XCheckTypedEvent(display, CLIENT_MESSAGE, byref(message)))
    finally:
        x.XCloseDisplay(display)
