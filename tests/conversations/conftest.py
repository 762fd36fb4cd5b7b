from collections import Counter


def pytest_terminal_summary(terminalreporter):
    """How often masking overruled the dialog model, for docs/dialog.md."""
    reports = [*terminalreporter.getreports("passed"), *terminalreporter.getreports("xfailed")]
    replies = [each for report in reports for each in dict(report.user_properties).get("masking", ())]
    if reasons := Counter(filter(None, replies)):
        terminalreporter.line(
            f"The model's class was set aside in {reasons.total()} of {len(replies)} replies:"
        )
        for reason, count in reasons.most_common():
            terminalreporter.line(f"{count:6} {reason}")
