"""The statistical engine. It knows nothing of projects, documents or the window.

`build.build_engine` makes an engine's folder and `translator.Translator` drafts from one. They are
not imported here, so that `progress` and `version` can be used without loading numba.
"""
