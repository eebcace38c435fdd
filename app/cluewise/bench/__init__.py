"""The measurements behind `cluewise bench`."""
