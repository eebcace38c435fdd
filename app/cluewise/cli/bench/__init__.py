"""`cluewise bench`: the options and the tables of each measurement."""
