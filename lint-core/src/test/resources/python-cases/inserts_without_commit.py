# expect: unflushed-writer
import psycopg2
def f(rows):
    conn = psycopg2.connect(host="h")
    cur = conn.cursor()
    for r in rows:
        cur.execute("insert into t values (%s)", (r,))
    conn.close()
def run(df): df.foreachPartition(f)
