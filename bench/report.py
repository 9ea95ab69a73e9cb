"""Results as the rows of a Markdown table."""


def heading(title: str) -> None:
    print(f"\n| {title} | Measured |\n|---|---|", flush=True)


def row(what: str, value: float, unit: str, note: str = "") -> None:
    measured = f"{value:.{0 if value >= 20 else 2}f}{unit}" + (f" ({note})" if note else "")
    print(f"| {what} | {measured} |", flush=True)
