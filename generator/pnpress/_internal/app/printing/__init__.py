"""Sheets, files to download, reprints and calibration."""
