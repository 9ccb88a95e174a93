import pytest

from workbench.engine.compiling import compile_kernels


@pytest.fixture(scope="session", autouse=True)
def kernels():
    compile_kernels()
