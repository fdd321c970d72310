# expect: clean
import psycopg2, pymysql
def f(rows):
    with psycopg2.connect(host="h") as conn, conn.cursor() as cur:
        for r in rows:
            cur.execute("insert into t values (%s)", (r,))
def g(rows):
    conn = psycopg2.connect(host="h"); conn.autocommit = True
    conn.cursor().executemany("insert into t values (%s)", rows)
def h(rows):
    conn = pymysql.connect(host="h", autocommit=True)
    conn.cursor().executemany("insert into t values (%s)", rows)
def i(rows):
    conn = pymysql.connect(host="h")
    try:
        c = conn.cursor(); c.executemany("insert into t values (%s)", rows); c.connection.commit()
    finally: conn.close()
def run(spark):
    for k in (f, g, h, i): spark.table("t").foreachPartition(k)
