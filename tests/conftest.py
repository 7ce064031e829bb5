import pytest

import pnpress


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output folder of a bundled pack. Each set of options is built once."""
    folders = {}

    def build(source, **options):
        key = (source, *sorted(options.items()))
        if key not in folders:
            folders[key] = pnpress.build(source, tmp_path_factory.mktemp("out"), **options).folder
        return folders[key]

    return build
