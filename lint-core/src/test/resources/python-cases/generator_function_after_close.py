# expect: closed-before-use
import psycopg2
def h(c, rows):
    for r in rows: yield c.cursor().execute("select 1")
def g(rows):
    c = psycopg2.connect("x")
    try:
        return h(c, rows)
    finally: c.close()
def run(sc): return sc.textFile("s3://x").mapPartitions(g).collect()
