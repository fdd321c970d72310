# expect: closed-before-use
import psycopg2
def f(rows):
    conn = psycopg2.connect("dsn")
    cur = conn.cursor()
    out = (cur.execute("select 1 where a=%s", (r,)) for r in rows)
    conn.close()
    return out
def run(sc): return sc.textFile("s3://x").mapPartitions(f).collect()
