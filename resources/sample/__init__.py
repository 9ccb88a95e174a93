"""The sample project's text: model-written, and not reviewed by a Pashto speaker."""
