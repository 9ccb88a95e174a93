"""Word documents. Export patches the original package, so whatever is not text is kept."""

from workbench.formats.docx.building import build
from workbench.formats.docx.document import paragraphs, patch, read

__all__ = ["build", "paragraphs", "patch", "read"]
