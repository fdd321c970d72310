"""The settings of `add_tax.py` and its fix. Submit it with `--py-files`."""

percent = 0
