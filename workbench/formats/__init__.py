"""Documents and exchange files, in and out."""
