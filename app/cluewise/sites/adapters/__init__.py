"""One module for each site that can be read from a link. Each defines `SITE`."""
