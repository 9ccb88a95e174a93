"""The one error that users are meant to read."""


class WorkbenchError(Exception):
    """A failure whose message gives its cause and, where there is one, the remedy.

    The window shows it in a dialog and the commands print it, neither with a traceback.
    """
