# expect: clean
import psycopg2
from contextlib import contextmanager
@contextmanager
def cursor(dsn):
    c = psycopg2.connect(dsn)
    try:
        yield c.cursor()
        c.commit()
    finally: c.close()
def one(r):
    with cursor("x") as cur:
        for x in r:
            yield cur.execute("select 1")
def run(df):
    df.withColumn("a", df.b).rdd.mapPartitions(one).count()
