"""`svmstudio plot --language` changes the figure, and nothing that the command prints."""

from click.testing import CliRunner

from svmstudio.cli import main


def test_the_figure_is_french_and_the_output_english(qapp, tmp_path):
    rows = (f"{k % 7}.5,{k % 5}.25,{k % 3},{'ab'[k % 7 > 3]}" for k in range(50))
    (tmp_path / "t.csv").write_text("\n".join(["u,v,w,z", *rows]))

    def plot(code, *more):
        paths = [str(tmp_path / "t.csv"), "-o", str(tmp_path / f"{code}.svg")]
        return CliRunner().invoke(main, ["plot", *paths, "--language", code, *more])

    english, french = plot("en"), plot("fr")
    assert french.exit_code == 0 and french.output == english.output and "Support vectors" in french.output
    assert "Frontière" in (tmp_path / "fr.svg").read_text("utf-8")
    assert "Boundary" in (tmp_path / "en.svg").read_text("utf-8")
    refused = plot("fr", "--view", "probe")
    assert refused.exit_code and "which a table does not have" in refused.output
