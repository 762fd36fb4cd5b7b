import pytest

from engine.errors import MaepsiError
from training.evaluation.fascode import evaluate, read_dialogs

RIGHT, NEAR, WRONG = (f"{kind}-0\tloafers-black-0" for kind in ("dress-red", "dress-blue", "skirt-blue"))


def written(path, *orders):
    dialog = "; 0\nUS\t빨간 원피스 주세요\nR1\t{}\nR2\t{}\nR3\t{}\n"
    path.write_text("".join(dialog.format(*order) for order in orders) + "; end\n", "cp949")
    return path


def test_tau_is_one_for_our_order_and_minus_one_for_its_reverse(stylist_in, tmp_path):
    ours, reverse = (RIGHT, NEAR, WRONG), (WRONG, NEAR, RIGHT)
    agreed = evaluate(stylist_in("ko"), read_dialogs(written(tmp_path / "a", ours, ours)))
    opposed = evaluate(stylist_in("ko"), read_dialogs(written(tmp_path / "b", reverse, reverse)))
    assert (agreed.tau, opposed.tau) == pytest.approx((1, -1))
    assert agreed.recall > opposed.recall


def test_another_file_is_refused_by_its_line(tmp_path):
    (tmp_path / "notes").write_text("; 0\nhello\n")
    with pytest.raises(MaepsiError, match="line 2"):
        read_dialogs(tmp_path / "notes")


def test_a_copy_in_another_encoding_is_refused_rather_than_misread(tmp_path):
    path = written(tmp_path / "dialogs", *[(RIGHT, NEAR, WRONG)] * 2)
    path.write_text(path.read_text("cp949"), "utf-8")
    with pytest.raises(MaepsiError, match="not cp949"):
        read_dialogs(path)
