# expect: clean
import psycopg2
def f(rows):
    conn = psycopg2.connect("dsn")
    with conn.cursor() as cur:
        for r in rows:
            cur.execute("select 1 where a=%s", (r,))
            yield cur.fetchone()
    conn.close()
def run(sc): return sc.textFile("s3://x").mapPartitions(f).collect()
