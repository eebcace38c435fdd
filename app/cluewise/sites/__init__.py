"""The bridge to live games on other sites."""
