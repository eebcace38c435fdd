"""Reading the files in which word vectors are published."""
