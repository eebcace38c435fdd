"""What a language says about its words, whatever the model. Each has one folder of data."""
