"""Everything that Lightboard says, in the languages of its catalogues."""
