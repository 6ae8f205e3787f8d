"""A draft of a decision from a pasted chat, e-mail or hurried line."""
