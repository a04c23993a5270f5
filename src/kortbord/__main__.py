"""``python -m kortbord``, for where the scripts' folder is not on the path."""

from kortbord.cli import main

if __name__ == "__main__":
    main()
