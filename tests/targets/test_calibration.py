from support import MM, page_texts, raster, run


def test_the_calibration_cross_meets_zero_on_both_scales(tmp_path):
    assert run("calibrate", "--out", tmp_path, "--paper", "letter").returncode == 0
    file = tmp_path / "calibration/calibration.pdf"
    assert "--back-offset" in page_texts(file)[1]
    for page in (1, 2):
        for x, y in ((306, 396 - 26 * MM + 10), (306 - 26 * MM + 10, 396)):
            assert raster(file, page, 20, (x - 0.5, y - 0.5, 1, 1)).getpixel((10, 10))[0] < 60
