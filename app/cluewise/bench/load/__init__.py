"""The server under many clients, long histories and large models."""
