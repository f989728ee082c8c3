"""Reading the text files that people bring, and writing files whole or not at all."""
