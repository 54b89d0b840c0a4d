"""What Linux says of a process."""

import os
import re
from pathlib import Path


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, field="VmRSS"):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) * 1024 / 1e6


def peak_megabytes(pid):
    return megabytes(pid, "VmHWM")


def open_files(pid):
    return len([*Path(f"/proc/{pid}/fd").iterdir()])


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for own in lists for child in own.read_text().split()]
