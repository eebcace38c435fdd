"""`python -m cluewise`."""

from cluewise.cli import main

if __name__ == "__main__":
    main()
