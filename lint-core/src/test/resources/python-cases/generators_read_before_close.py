# expect: clean
import sqlite3
def f(rows):
    c = sqlite3.connect("/data/x.db")
    out = (r[0] for r in c.execute("select 1").fetchall())
    c.close()
    return out
def h(c, rows):
    for r in rows: yield c.execute("select 1").fetchone()
def g(rows):
    c = sqlite3.connect("/data/x.db")
    try:
        yield from h(c, rows)
    finally: c.close()
def i(rows):
    c = sqlite3.connect("/data/x.db")
    try:
        return list(h(c, rows))
    finally: c.close()
def run(sc): return sc.textFile("s3://x").mapPartitions(f).mapPartitions(g).mapPartitions(i).collect()
