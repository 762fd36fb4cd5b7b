from collections import Counter


def pytest_terminal_summary(terminalreporter):
    """How often masking overruled the dialog model, for docs/dialog.md."""
    reports = [report for outcome in ("passed", "xfailed") for report in terminalreporter.getreports(outcome)]
    counts = sum((Counter(dict(report.user_properties).get("masking", {})) for report in reports), Counter())
    if replies := counts.pop("replies", 0):
        terminalreporter.line(
            f"Masking set the model's class aside in {counts.total()} of {replies} replies:"
        )
        for reason, count in counts.most_common():
            terminalreporter.line(f"{count:6} {reason}")
