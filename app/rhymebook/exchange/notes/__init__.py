"""Decisions from plain Markdown notes, as people keep them in Obsidian or export them from Notion."""
