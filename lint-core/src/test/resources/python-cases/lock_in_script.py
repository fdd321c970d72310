# expect: captured-value
import threading, contextlib
from pyspark.sql import SparkSession
@contextlib.contextmanager
def session():
    s = SparkSession.builder.getOrCreate()
    try: yield s
    finally: s.stop()
lock = threading.Lock()
def f(x):
    with lock: return x
if __name__ == "__main__":
    with session() as s:
        s.sparkContext.textFile("s3://x").map(f).count()
