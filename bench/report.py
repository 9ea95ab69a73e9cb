"""Results as the rows of a Markdown table, each beside its target."""


def heading(title: str) -> None:
    print(f"\n| {title} | Measured | Target | |\n|---|---|---|---|", flush=True)


def row(
    what: str,
    value: float,
    unit: str,
    note: str = "",
    least: float | None = None,
    most: float | None = None,
) -> None:
    target = verdict = ""
    if least is not None:
        target, verdict = f"at least {least:g}{unit}", "met" if value >= least else "MISSED"
    if most is not None:
        target, verdict = f"at most {most:g}{unit}", "met" if value <= most else "MISSED"
    measured = f"{value:.{0 if value >= 50 else 2}f}{unit}" + (f" ({note})" if note else "")
    print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)
