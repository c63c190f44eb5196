"""Sayso's speed and memory against its targets. docs/performance.md gives the method."""

# ruff: noqa: T201

import argparse
import asyncio
import gc
import os
import platform
import sys

import psutil
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks import clients, latency, load, memory, prompt, research, routines, storage, tables, workspace
from benchmarks.stage import Row, open_stage
from tests.support.postgres import Postgres, temporary_postgres

QUIET = 5  # per cent of the CPU that a virtual machine's neighbours may take

MEASURES = {
    "first-text": latency.first_text,
    "prompt": prompt.prompt_size,
    "mentions": load.mentions,
    "throughput": load.throughput,
    "acknowledgement": load.acknowledgement,
    "routines": routines.routines,
    "clients": clients.waiting_clients,
    "long-thread": storage.long_thread,
    "memory": memory.memory,
    "old-threads": storage.old_threads,
    "research": latency.research,
    "research-depth": research.research_depth,
    "help": latency.help_command,
    "busy-channel": workspace.busy_channel,
    "large-table": tables.large_table,
}


async def measure(postgres: Postgres, name: str, options: argparse.Namespace) -> list[Row]:
    async with open_stage(postgres, scale=options.scale, with_peer=not options.no_peer) as stage:
        return await MEASURES[name](stage)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES), help="the measures")
    parser.add_argument("--no-peer", action="store_true", help="leave Agno out")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the loads; the targets are for 1")
    options = parser.parse_args()
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB, Python {platform.python_version()}, "
        f"load {os.getloadavg()[0]:.2f}, scale {options.scale:g}"
    )
    # The stand-ins keep all that they see, and a pause to search it for garbage would count as the bot's.
    gc.set_threshold(700, 10, 1_000_000)
    table = Table("Measure", "Target", "Sayso", "Agno", "Met", box=box.MARKDOWN)
    with temporary_postgres(fsync=True) as postgres:
        for name in options.only:
            print(f"{name}…", file=sys.stderr)
            psutil.cpu_times_percent()
            for row in asyncio.run(measure(postgres, name, options)):
                print(f"  {row.measure}: {row.sayso}", file=sys.stderr)
                table.add_row(*row[:2], row.sayso, row.peer, {True: "yes", False: "NO", None: ""}[row.met])
            if (stolen := getattr(psutil.cpu_times_percent(), "steal", 0)) > QUIET:
                print(f"  Other machines took {stolen:.0f}% of the CPU. Measure this again.", file=sys.stderr)
            gc.collect()
    Console(width=240, markup=False).print(table)


if __name__ == "__main__":
    main()
