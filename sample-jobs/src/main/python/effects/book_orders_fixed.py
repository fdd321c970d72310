"""Books in an action, and by key, so that a task that runs again adds nothing."""

import sqlite3
import sys
from contextlib import closing

from pyspark.sql import SparkSession

database = sys.argv[2]


def book(rows):
    with closing(sqlite3.connect(database, timeout=60)) as db, db:
        for row in rows:
            db.execute("insert or replace into ledger (rowid, id) values (?1, ?1)", (row.id,))


spark = SparkSession.builder.appName("book-orders-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
orders.foreachPartition(book)
print(orders.count(), "booked")
