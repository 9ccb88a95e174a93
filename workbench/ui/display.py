"""Finding out whether a window can open on Linux, where Qt would abort rather than say no."""

import ctypes
import importlib
import os
import sys
from pathlib import Path

from workbench.errors import WorkbenchError

_INSTALL = """Install Qt's system libraries.
  Debian, Ubuntu:  sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 \
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
  Fedora:  sudo dnf install libglvnd-egl libglvnd-glx fontconfig dbus-libs libxkbcommon-x11 \
xcb-util-cursor xcb-util-keysyms xcb-util-wm"""
_NO_DISPLAY = (
    "The window cannot open, because there is no display to show it on. Start it from a desktop, "
    "or connect with “ssh -X” (the packages xauth and openssh-server provide that). "
    "The commands listed by “workbench --help” need no display."
)


def check_display() -> None:
    """Raise a `WorkbenchError` with the remedy, unless one of Qt's platforms will start."""
    if sys.platform != "linux":
        return
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise _missing_library(error) from error
    wanted = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    problem = None
    for platform in wanted.split(";"):
        try:
            if _has_display(platform):
                return
        except OSError as error:
            problem = _missing_library(error)
    raise problem or WorkbenchError(_NO_DISPLAY)


def _has_display(platform: str) -> bool:
    """Raises `OSError` if the display is there but a library to reach it is not."""
    if platform.startswith("wayland"):
        socket = os.environ.get("WAYLAND_DISPLAY")
        if not socket or not Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists():
            return False
        _load_plugin("libqwayland*.so")
    elif platform.startswith("xcb"):
        if not os.environ.get("DISPLAY"):
            return False
        _load_plugin("libqxcb.so")
        return _x_server_answers()
    return True


def _load_plugin(pattern: str) -> None:
    from PySide6.QtCore import QLibraryInfo

    platforms = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for plugin in platforms.glob(pattern):
        ctypes.CDLL(str(plugin))


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server resets when its only client leaves, and Qt is next.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _missing_library(error: Exception) -> WorkbenchError:
    return WorkbenchError(f"The window cannot open ({error}). {_INSTALL}")
