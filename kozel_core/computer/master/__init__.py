"""The strongest computer player, for `kozel24` alone. Importing any part of it imports numba."""
