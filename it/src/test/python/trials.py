"""Runs each Python sample as `__main__`, and records what it did. `PySparkProofs.java` judges that.

One application runs them all, because executors take longer to start than the samples take to run.

Usage: spark-submit trials.py SAMPLES_FOLDER OBSERVATIONS_FILE
"""

import contextlib
import io
import json
import os
import runpy
import sqlite3
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.errors import StreamingQueryException
from pyspark.sql import SparkSession

AMOUNTS = Path("amounts.txt").resolve()
TICKETS = Path("tickets.txt").resolve()


class Script:
    """A sample. After a call, `names` holds its globals."""

    def __init__(self, path):
        self.path = path
        self.names = {}

    def __call__(self, *arguments):
        """Returns what it printed."""
        sys.argv = [str(self.path), *map(str, arguments)]
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            self.names = runpy.run_path(str(self.path), run_name="__main__")
        return printed.getvalue().strip()


class Service(ThreadingHTTPServer):
    """Answers a path with its last part, after as many 503s as there are `outages`."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.server.requests.append(self.path)
            body = self.path.rsplit("/", 1)[-1].encode()
            self.send_response(503 if len(self.server.requests) <= self.server.outages else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def __init__(self, outages=0):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.outages = outages
        self.requests = []
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def process_request(self, request, client_address):
        self.connections += 1
        super().process_request(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def folder():
    return Path(tempfile.mkdtemp(dir=".")).resolve()


def target():
    """A path that does not exist yet."""
    return folder() / "out"


def orders(count=2000):
    """Nine of ten are German and have no coupon; 49 of 100 are above 60."""
    ids = range(count)
    columns = {
        "id": ids,
        "customer": [f"c{n % 200}" for n in ids],
        "country": ["DE" if n % 10 else f"X{n % 70}" for n in ids],
        "coupon": [None if n % 10 else n for n in ids],
        "amount": [n % 100 + 10 for n in ids],
    }
    path = folder()
    pq.write_table(pa.table(columns), path / "orders.parquet")
    return path


def scans(batches):
    """A file of five new ids for each batch, an hour after the one before."""
    path = folder()
    for batch in range(batches):
        rows = [{"id": batch * 5 + n, "at": f"2026-03-01T0{batch}:00:00Z"} for n in range(5)]
        file = path / f"{batch}.json"
        file.write_text("\n".join(map(json.dumps, rows)))
        # Spark takes files in the order of their times.
        os.utime(file, (time.time(), time.time() - 60 + batch))
    return path


def database():
    path = folder() / "shop.db"
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript("create table ledger (id); create table rates as select 2 as rate;")
    return path


def rows_in(path):
    return sum(pq.read_metadata(file).num_rows for file in path.rglob("*.parquet"))


def rows_per_task(path, tasks=8):
    """Each task of the last stage writes one file, which has the task's number in its name."""
    rows = [0] * tasks
    for file in path.glob("part-*.parquet"):
        rows[int(file.name.split("-")[1])] += pq.read_metadata(file).num_rows
    return rows


def on_amounts(*more):
    return lambda script: script(AMOUNTS, *more)


def on_orders(script):
    return script(orders())


def spreading_orders(tasks=8):
    def trial(script):
        script(orders(), out := target())
        return rows_per_task(out, tasks)

    return trial


def spreading_events(script):
    script(out := target())
    return rows_per_task(out)


def ledger_after(script, source):
    script(source, path := database())
    with contextlib.closing(sqlite3.connect(path)) as db:
        return f"{db.execute('select count(*) from ledger').fetchone()[0]} rows"


def calling_a_service(script):
    with Service() as service:
        printed = script(AMOUNTS, service.address, target())
        return f"{printed}; {len(service.requests)} requests, {service.connections} connections"


def in_a_new_session(script):
    """A master counts only when the session is made."""
    SparkSession.active().stop()
    return script(AMOUNTS, target())


def after_shuffle_loss(script):
    """Reads half of the partitions, loses the shuffle's files, and reads the other half."""
    script(TICKETS, target())
    spread = script.names["spread"]
    read = spread.context.runJob(spread, list, [0, 1])
    spread.cleanShuffleDependencies(blocking=True)
    read += spread.context.runJob(spread, list, [2, 3])
    return f"{1000 - len(set(read))} lost and {len(read) - len(set(read))} repeated of 1000"


def matching_keys(script):
    script(orders(3), out := target())
    heads = set(pq.read_table(out / "heads")["key"].to_pylist())
    lines = set(pq.read_table(out / "lines")["key"].to_pylist())
    return f"{len(heads & lines)} of {len(heads)} keys match"


def rows_left(script):
    source = orders()
    try:
        script(source, target())
    except Exception as error:
        return f"{rows_in(source)} rows left after {describe(error)}"
    return f"{rows_in(source)} rows left"


def with_a_restart(script):
    with Service(outages=1) as dashboard:
        arguments = (scans(1), archive := target(), target(), dashboard.address)
        with contextlib.suppress(StreamingQueryException):
            script(*arguments)
        script(*arguments)
        return f"{rows_in(archive)} rows after {len(dashboard.requests)} attempts"


def state_rows(script):
    script(scans(4), target(), target())
    batches = [each for each in script.names["query"].recentProgress if each.numInputRows]
    return f"{[each.stateOperators[0].numRowsTotal for each in batches]} state rows"


# A hazard and its fix get the same trial. It returns text, or the rows of each task.
TRIALS = {
    "closure/convert_prices": lambda script: script(AMOUNTS, database()),
    "closure/count_peers": on_orders,
    "closure/encode_frames": on_amounts(),
    "closure/leading_digits": on_amounts(),
    "closure/mask_digits": on_amounts(),
    "closure/round_shares": on_orders,
    "closure/shipping_fees": on_amounts(),
    "cluster/add_tax": on_amounts(20),
    "cluster/drop_blocked": on_amounts(),
    "cluster/export_cents": in_a_new_session,
    "effects/add_surcharge": on_amounts(),
    "effects/book_orders": lambda script: ledger_after(script, orders(4)),
    "effects/count_cents": on_amounts(),
    "effects/draw_sample": on_orders,
    "effects/drop_small_orders": on_orders,
    "effects/error_budget": on_amounts(),
    "effects/list_outliers": on_amounts(),
    "effects/look_up_stock": calling_a_service,
    "keys/coupon_orders": spreading_orders(),
    "keys/daily_load": spreading_orders(),
    "keys/large_orders": spreading_orders(),
    "keys/orders_by_country": spreading_orders(),
    "keys/running_totals": spreading_orders(tasks=2),
    "keys/sales_by_band": on_amounts(),
    "keys/score_events": spreading_events,
    "keys/spread_tickets": after_shuffle_loss,
    "laziness/block_amounts": on_amounts(),
    "laziness/export_leads": calling_a_service,
    "laziness/purge_orders": rows_left,
    "laziness/rank_leads": calling_a_service,
    "laziness/split_orders": matching_keys,
    "results/drop_multiples": on_amounts(),
    "results/mean_amount": lambda script: f"{script(AMOUNTS, 1)} and {script(AMOUNTS, 2)}",
    "results/order_discounts": on_orders,
    "results/save_refunds": lambda script: ledger_after(script, AMOUNTS),
    "results/share_of_batch": on_amounts(),
    "results/trace_ids": lambda script: script(40),
    "streaming/archive_scans": with_a_restart,
    "streaming/unique_scans": state_rows,
}


def describe(error):
    """The exception with its causes and a worker's traceback, but no frames of the JVM."""
    lines = f"{type(error).__name__}: {error}".splitlines()
    return "\n".join(line for line in lines if not line.startswith("\t"))


def observe(trial, script):
    try:
        seen = trial(script)
    except Exception as error:
        seen = f"throws {describe(error)}"
    return {"result": str(seen), "recordsPerTask": seen if isinstance(seen, list) else []}


def main(samples, observations):
    AMOUNTS.write_text("10\n20\n30\n40\n50\n60\n")
    TICKETS.write_text("".join(f"{ticket}\n" for ticket in range(1000)))
    Path("blocked.txt").write_text("20 30")
    # Each hazard runs before its fix, which may leave what it lacks, such as an added file.
    names = [name for hazard in TRIALS for name in (hazard, f"{hazard}_fixed")]
    # A local session replaces the secret that the cluster asks for, so nothing can follow it.
    last = ["cluster/export_cents_fixed", "cluster/export_cents"]
    seen = {}
    for name in [name for name in names if name not in last] + last:
        print("running", name, flush=True)
        seen[name] = observe(TRIALS[name.removesuffix("_fixed")], Script(samples / f"{name}.py"))
    observations.write_text(json.dumps(seen, indent=2))
    SparkSession.active().stop()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
