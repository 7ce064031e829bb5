"""`python -m pnpress`."""

from pnpress._cli import main

if __name__ == "__main__":
    main()
