import sqlite3
import threading
from collections import defaultdict
from functools import lru_cache

from pyspark.sql import SparkSession, functions as F
from pyspark.sql.functions import round

spark = SparkSession.builder.master("local[2]").getOrCreate()
sc = spark.sparkContext


class Meter:
    def __init__(self):
        self.lock = threading.Lock()
        self.step = 2

    def scale(self, rdd):
        return rdd.map(lambda n: n * self.step).collect()


class Report:
    def load(self):
        return spark.table("sales")

    def title(self, n):
        return str(n)


class Stock:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")

    def __getstate__(self):
        return {}

    def level(self, n):
        return self.db.execute("SELECT 1").fetchone()


@lru_cache
def cube(n):
    return n**3


def receivers():
    Meter().scale(sc.parallelize([1]))
    sc.parallelize([1]).map(Report().title).collect()
    sc.parallelize([1]).map(Stock().level).collect()


def values():
    lock = threading.Lock()
    limit = F.col("limit")

    def guarded(n):
        with lock:
            return n

    sc.parallelize([1]).map(guarded).collect()
    sc.parallelize([1]).map(lambda n: (n, limit)).collect()
    sc.parallelize([1]).map(lambda n: (n, spark)).collect()
    sc.parallelize([1]).map(lambda n: cube(n)).collect()


def driver_calls():
    words = spark.table("words")
    sc.parallelize([1]).map(lambda n: words.count()).collect()
    words.select(F.udf(lambda word: F.upper(word))("word")).show()
    words.select(F.udf(lambda size: round(size, 1))("size")).show()


def data():
    sc.broadcast(defaultdict(lambda: 0))
    sc.parallelize([1]).map(lambda n: threading.Lock()).collect()


if __name__ == "__main__":
    receivers()
    values()
    driver_calls()
    data()
