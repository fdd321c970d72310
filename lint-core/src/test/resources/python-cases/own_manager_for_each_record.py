# expect: resource-per-record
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
    with cursor("x") as cur: cur.execute("insert into t values (1)")
def run(df):
    df.withColumn("a", df.b).foreach(one)
