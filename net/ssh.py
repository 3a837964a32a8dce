"""asyncssh, imported without the deprecation warnings that it sets off in `cryptography`."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh

__all__ = ["asyncssh"]
